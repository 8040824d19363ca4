"""The `sayso` program. Agents run it often, and most of a client command's time goes on imports."""

import gc
import sys


def main() -> None:
    sys.modules["httpx._main"] = None  # type: ignore[assignment]  # httpx's own, optional command line.
    gc.disable()
    from sayso import cli

    gc.freeze()
    gc.enable()
    try:
        cli.main()
    finally:
        gc.freeze()  # Spares the exit a last collection.


if __name__ == "__main__":
    main()

"""Runs one program, and ends it with all that it started once it exits or its worker has gone.

The worker holds the other end of a pipe, so this notices even a worker that was killed outright.
"""

import ctypes
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import psutil

NOT_STARTED = 127
_SET_CHILD_SUBREAPER = 36
_GRACE_SECONDS = 3


def main(lifeline: int, command: list[str]) -> int:
    if sys.platform == "linux":  # What detaches from its parent then becomes this process's child.
        ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        program = subprocess.Popen(command, process_group=0)  # Or a script's `kill 0` would end this too.
    except OSError as error:
        print(f"{command[0]} could not be started: {error.strerror}.", file=sys.stderr)
        return NOT_STARTED
    over = threading.Event()

    def watch(wait: Callable[[], object]) -> None:
        wait()
        over.set()

    for wait in (lambda: os.read(lifeline, 1), program.wait):
        threading.Thread(target=watch, args=(wait,), daemon=True).start()
    over.wait()
    code = program.returncode
    for signal in ("terminate", "kill", "kill"):
        left = psutil.Process().children(recursive=True)
        for each in left:
            with suppress(psutil.Error):
                getattr(each, signal)()
        psutil.wait_procs(left, _GRACE_SECONDS)
    return 1 if code is None else code if code >= 0 else 128 - code


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), sys.argv[2:]))

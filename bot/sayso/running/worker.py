"""`sayso work`: waits on a seat's inbox, and starts a run for each piece of work."""

import threading
from contextlib import suppress

from sayso.cli.output import fail
from sayso.client import Refused, Unreachable
from sayso.client.shapes import Step
from sayso.running.runner import Runner

UNLESS_WIP = 4
_POLL_SECONDS = 20
_PASSING = ("unavailable", "rate_limited")


def work(runner: Runner, *, cooperative: bool, pull_requests: bool) -> None:
    """Until it is told to stop. A refusal that waiting will not mend is raised."""
    threads: list[threading.Thread] = []

    def carry_out(step: Step) -> None:
        try:
            runner.carry_out(step)
        except (Refused, Unreachable) as error:  # Its lease lapses, and its wakes start another.
            fail(f"{step['id']}: {error}")

    try:
        wip = runner.client.await_work()["wip"]
        while True:
            threads = [each for each in threads if each.is_alive()]
            try:
                if len(threads) >= (wip or UNLESS_WIP):
                    runner.stopping.wait(0.2)
                elif (step := runner.client.next_run(cooperative=cooperative, pull_requests=pull_requests))[
                    "run"
                ]:
                    threads.append(threading.Thread(target=carry_out, args=(step,)))
                    threads[-1].start()
                else:
                    while not (found := runner.client.await_work(wait=_POLL_SECONDS))["ready"]:
                        pass
                    wip = found["wip"]
            except (Refused, Unreachable) as error:
                if isinstance(error, Refused) and error.code not in _PASSING:
                    raise
                fail(f"{error} Trying again.")
                runner.stopping.wait(2)
    finally:
        runner.stopping.set()
        with suppress(KeyboardInterrupt):
            for each in threads:
                each.join()

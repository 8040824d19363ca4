"""`sayso work`: waits on a seat's inbox, and starts a run for each piece of work."""

import threading
import uuid
from contextlib import suppress
from functools import partial

from sayso.cli.output import fail
from sayso.client import Refused, Unreachable
from sayso.client.shapes import Step
from sayso.running.runner import Runner

UNLESS_WIP = 4
_POLL_SECONDS = 20


def work(runner: Runner, *, cooperative: bool, pull_requests: bool) -> None:
    """Until it is told to stop. A refusal that waiting will not mend is raised."""
    threads: list[threading.Thread] = []
    next_run = partial(runner.client.next_run, cooperative=cooperative, pull_requests=pull_requests)
    await_work = partial(runner.client.await_work, wait=_POLL_SECONDS)

    def carry_out(step: Step) -> None:
        try:
            runner.carry_out(step)
        except (Refused, Unreachable) as error:  # Its lease lapses, and its wakes start another.
            fail(f"{step['id']}: {error}")

    try:
        wip = runner.client.await_work()["wip"]
        while True:
            threads = [each for each in threads if each.is_alive()]
            if len(threads) >= (wip or UNLESS_WIP):
                runner.stopping.wait(0.2)
            elif (step := runner.patiently(partial(next_run, key=uuid.uuid4().hex)))["run"]:
                runner.accept(step)
                threads.append(threading.Thread(target=carry_out, args=(step,)))
                threads[-1].start()
            else:
                while not (found := runner.patiently(await_work))["ready"]:
                    pass
                wip = found["wip"]
    finally:
        runner.stopping.set()
        with suppress(KeyboardInterrupt):
            for each in threads:
                each.join()

"""Carries out one run, turn by turn, and reports each to the server."""

import os
import subprocess
import sys
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from sayso.cli.output import REFUSED, Failure, fail, say
from sayso.client import Client, Json, Refused, Unreachable
from sayso.client.shapes import RunView, Step, Turn
from sayso.running import keeper, programs
from sayso.running.programs import Launch
from sayso.running.worktrees import GitFailed, Repository, Worktree, why_unwritable

T = TypeVar("T")
_PASSING = ("unavailable", "rate_limited")
_MAX_OUTPUT = 4 * 1024 * 1024
_MAX_WORDS = 30_000
_PATHS_A_CALL = 200
_LOOK_SECONDS = 0.1


@dataclass(frozen=True)
class Runner:
    client: Client
    checkout: Path
    stopping: threading.Event

    def patiently(self, call: Callable[[], T]) -> T:
        """Outlasts an outage or the seat's rate limit, until this worker is stopped."""
        while True:
            try:
                return call()
            except (Refused, Unreachable) as error:
                if self.stopping.is_set() or (isinstance(error, Refused) and error.code not in _PASSING):
                    raise
                fail(f"{error} Trying again.")
                self.stopping.wait(2)

    def accept(self, step: Step) -> None:
        """Hands back, untried, a writing run that has no checkout to work in. Its wakes stay as they were."""
        if (run := step["run"]) and run["grant"] == "rw" and (why := why_unwritable(self.checkout)):
            self._end_turn(run, {"outcome": "stopped"})
            raise Failure(why, REFUSED)

    def carry_out(self, step: Step) -> tuple[RunView, str]:
        """Returns the run as it ended, and its last words. Raises a refusal if it was ended elsewhere."""
        run, words = step["run"], ""
        assert run is not None
        with self._leased(run["id"], step["turn"]["lease_seconds"] if step["turn"] else 1) as over:
            while turn := step["turn"]:
                over.wait(turn["pause_seconds"])
                try:
                    report = self._turn(run, turn, over)
                except (GitFailed, OSError) as error:
                    report = {"outcome": "crashed", "origin": "infra", "words": str(error)}
                words = report["words"] = _storable(report["words"])
                if report["outcome"] == "crashed":
                    _tell(run, f"It crashed. {words}")
                step = self._end_turn(run, report)
                run = step["run"] or run
        _tell(
            run,
            " ".join(
                filter(
                    None, (f"{run['status']}.", run["origin"] and f"Origin: {run['origin']}.", run["reason"])
                )
            ),
        )
        return run, words

    def _end_turn(self, run: RunView, report: Json) -> Step:
        """A turn that goes unreported loses its reply, and is run again."""
        return self.patiently(partial(self.client.end_turn, run["id"], key=uuid.uuid4().hex, **report))

    def _turn(self, run: RunView, turn: Turn, over: threading.Event) -> Json:
        repository = Repository(self.checkout, turn["installation"])
        tree = repository.worktree(run["item"], run["seat"]) if run["grant"] == "rw" and run["item"] else None
        with tree.lock() if tree else nullcontext():
            return self._turn_in(repository, tree, run, turn, over)

    def _turn_in(
        self, repository: Repository, tree: Worktree | None, run: RunView, turn: Turn, over: threading.Event
    ) -> Json:
        folder, before = tree.path if tree else self.checkout, tree.snapshot() if tree else ""
        if turn["is_a_review"] and run["item"]:
            with suppress(GitFailed):  # A project need not be in git to be reviewed.
                work = repository.work_on(run["item"])
                turn["prompt"] += f"\n\n## The work so far\n{work}" if work else ""
        with TemporaryDirectory(prefix="sayso-run-") as scratch:
            launch = programs.prepare(run, turn, self.client.url, self.checkout, folder, Path(scratch))
            where = f"on {tree.branch} in {folder}" if tree else "read-only"
            for line in (
                f"Turn {run['turns']} on {run['runtime']}, {where}.",
                *turn["notices"],
                *launch.notices,
            ):
                _tell(run, line)
            code, output, errors = _execute(launch, folder, Path(scratch), over)
        words, spend = programs.report(turn, output)
        report: Json = {"outcome": "exited", "words": words, "spend": spend}
        if over.is_set():
            report["outcome"] = "stopped"
        elif code:
            # A program that could not start, or was killed, did not fail by its model's doing.
            origin = "infra" if code >= keeper.NOT_STARTED else "model"
            why = f"Exit status {code}. {(errors.strip() or words)[-400:]}"
            report |= {"outcome": "crashed", "origin": origin, "words": why}
        try:
            return report | (self._changes(run, tree, before, is_whole=not code) if tree else {})
        except GitFailed as error:  # What the turn spent still counts.
            return report | {"outcome": "crashed", "origin": "infra", "words": str(error)}

    def _changes(self, run: RunView, tree: Worktree, before: str, *, is_whole: bool) -> dict[str, list[str]]:
        """The whole branch is checked, so that no crash lets a stray edit through."""
        after = tree.snapshot()
        touched = tree.between(tree.base(), after)
        strayed: list[str] = []
        for start in range(0, len(touched), _PATHS_A_CALL):
            check = partial(self.client.check_fence, touched[start : start + _PATHS_A_CALL], seat=run["seat"])
            strayed += self.patiently(check)["outside"]
        if is_whole and not strayed:
            tree.commit_the_rest(run["seat"], f"Work on {run['item']} ({run['id']})")
        found = {"changed": tree.between(before, after), "strayed": strayed}
        return {name: [ascii(each)[1:-1][-500:] for each in paths[:100]] for name, paths in found.items()}

    @contextmanager
    def _leased(self, run_id: str, seconds: float) -> Iterator[threading.Event]:
        """The event is set once the program must end: the run is over, or this worker is stopping."""
        over, done = threading.Event(), threading.Event()

        def renew() -> None:
            while not done.wait(seconds / 4):
                try:
                    self.client.renew_run(run_id)
                except Refused as refused:
                    if refused.code not in _PASSING:
                        over.set()
                except Unreachable:
                    pass  # A server that comes back renews every lease.

        def heed() -> None:
            """Apart from `renew`, which a server that is away holds up."""
            while not done.wait(_LOOK_SECONDS):
                if self.stopping.is_set():
                    over.set()

        for each in (renew, heed):
            threading.Thread(target=each, daemon=True).start()
        try:
            yield over
        finally:
            done.set()


def _execute(launch: Launch, folder: Path, scratch: Path, over: threading.Event) -> tuple[int, str, str]:
    """Its streams are files, so that no pipe can fill up and stall it."""
    files = [scratch / name for name in ("prompt", "output", "errors")]
    files[0].write_text(launch.prompt, encoding="utf-8")
    watched, lifeline = os.pipe()
    with files[0].open("rb") as stdin, files[1].open("wb") as stdout, files[2].open("wb") as stderr:
        streams: dict[str, Any] = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
        command = [sys.executable, "-P", "-m", keeper.__name__, str(watched), *launch.command]
        try:
            process = subprocess.Popen(
                command, cwd=folder, env=launch.env, pass_fds=[watched], start_new_session=True, **streams
            )
            while process.poll() is None and not over.wait(_LOOK_SECONDS / 2):
                pass
        finally:
            os.close(watched)
            os.close(lifeline)
        code = process.wait()
    return code, _tail(files[1]), _tail(files[2])


def _tail(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - _MAX_OUTPUT, 0))
        return file.read().decode(errors="replace")


def _storable(words: str) -> str:
    return words.strip()[-_MAX_WORDS:].replace("\0", "").encode(errors="replace").decode()


def _tell(run: RunView, news: str) -> None:
    say(f"{run['id']} ({run['seat']}{f', {item}' if (item := run['item']) else ''}): {news}", err=True)

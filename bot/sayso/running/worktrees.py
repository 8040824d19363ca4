"""A writing run's git worktree: making it, and finding what was changed in it."""

import os
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import BaseFileLock, FileLock

_MAX_DIFF = 40_000
_DIFF = ("diff", "--no-ext-diff", "--no-textconv")


class GitFailed(Exception):
    pass


def git(folder: Path, *arguments: str, **env: str) -> str:
    """No hook runs: an agent may have written it, and this process holds the seat's own token."""
    command = ["git", "-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false", *arguments]
    clean = {name: value for name, value in os.environ.items() if not name.startswith("SAYSO_")}
    try:
        done = subprocess.run(
            command, cwd=folder, env=clean | env, capture_output=True, stdin=subprocess.DEVNULL
        )
    except OSError as error:
        raise GitFailed(f"git could not be run: {error.strerror}.") from None
    if done.returncode:
        raise GitFailed(f"git {arguments[0]} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode(errors="replace").removesuffix("\n")


def why_unwritable(checkout: Path) -> str | None:
    try:
        git(checkout, "rev-parse", "--verify", "HEAD")
    except GitFailed as error:
        return f"A writing run needs a git checkout with a commit. In {checkout}, {error}"
    return None


def _start_of(branch: str) -> str:
    return f"refs/starts/{branch}"


def _base(checkout: Path, branch: str) -> str:
    """Where the branch began, or whatever it has since merged from the checkout's or from its upstream."""
    sources = [_start_of(branch), "HEAD"]
    with suppress(GitFailed):  # There may be none.
        sources.append(git(checkout, "rev-parse", "--verify", "@{upstream}"))
    return git(checkout, "merge-base", branch, *sources)


@dataclass(frozen=True)
class Repository:
    """`installation` keeps apart the items of two servers, which have the same ids."""

    checkout: Path
    installation: str

    def worktree(self, item: str, seat: str) -> "Worktree":
        """Outside the checkout, and kept between runs, so that later ones carry on in it."""
        state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
        shared = git(self.checkout, "rev-parse", "--path-format=absolute", "--git-common-dir")
        home = state / "sayso" / f"{Path(shared).parent.name}-{sha256(shared.encode()).hexdigest()[:8]}"
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        path, branch = (
            home / f"{item}-{seat}-{self.installation}",
            f"{self._prefix(item)}/{seat.replace('.', '-')}",
        )
        with FileLock(home / ".lock"):  # git does not make worktrees safely side by side.
            if not (path / ".git").exists():
                if not git(self.checkout, "branch", "--list", branch):
                    git(self.checkout, "update-ref", _start_of(branch), "HEAD")
                    git(self.checkout, "branch", branch, _start_of(branch))
                git(self.checkout, "worktree", "add", "--force", str(path), branch)
        return Worktree(path.resolve(), branch, self.checkout)

    def work_on(self, item: str) -> str:
        """What each branch for the item changes, for its reviewer."""
        refs = git(
            self.checkout, "for-each-ref", "--format=%(refname:short)", f"refs/heads/{self._prefix(item)}"
        )
        diffs = [
            f"Branch {branch}:\n{diff}"
            for branch in refs.splitlines()
            if (diff := git(self.checkout, *_DIFF, _base(self.checkout, branch), branch))
        ]
        text = "\n\n".join(diffs)
        return text if len(text) <= _MAX_DIFF else f"{text[:_MAX_DIFF]}\n[Cut short. Say so in your review.]"

    def _prefix(self, item: str) -> str:
        return f"sayso/{item}-{self.installation}"


@dataclass(frozen=True)
class Worktree:
    path: Path
    branch: str
    checkout: Path

    def snapshot(self) -> str:
        """A tree of all that is there now, committed or not."""
        with TemporaryDirectory() as scratch:
            index = {"GIT_INDEX_FILE": f"{scratch}/index"}
            git(self.path, "read-tree", "HEAD", **index)
            git(self.path, "add", "--all", **index)
            return git(self.path, "write-tree", **index)

    def between(self, before: str, after: str) -> list[str]:
        names = git(self.path, "diff-tree", "-r", "-z", "--name-only", "--no-renames", before, after)
        return [name for name in names.split("\0") if name]

    def base(self) -> str:
        return _base(self.checkout, self.branch)

    def lock(self) -> BaseFileLock:
        """A run that was stopped may not have ended its program yet."""
        return FileLock(f"{self.path}.lock")

    def commit_the_rest(self, seat: str, message: str) -> None:
        """Some runtimes cannot commit, and a reviewer reads the branch."""
        git(self.path, "add", "--all")
        if git(self.path, "write-tree") != git(self.path, "rev-parse", "HEAD^{tree}"):
            who = {f"GIT_{role}_{key}": seat for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")}
            git(self.path, "commit", "--no-gpg-sign", "--message", message, **who)
        if git(self.path, "branch", "--show-current") != self.branch:
            if git(self.path, "rev-list", "--max-count=1", f"HEAD..{self.branch}"):
                raise GitFailed(f"{self.path} has left {self.branch}. Merge that branch in, or return to it.")
            git(self.path, "branch", "--force", self.branch, "HEAD")

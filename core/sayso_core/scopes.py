"""Paths and the globs that cover them."""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile

import bracex
from wcmatch import glob

MAX_PATH = 1024
_MAX_ALTERNATIVES = 100
_FLAGS = glob.GLOBSTAR | glob.DOTGLOB | glob.CASE | glob.FORCEUNIX
_CONTROL = re.compile("[\x00-\x1f\x7f]")
_WILDCARD = re.compile(r"[*?\[]")


def clean_path(path: str) -> str:
    """The path from the repository root. Raises ValueError if there is no such thing."""
    if (size := len(path.encode(errors="replace"))) > MAX_PATH:
        raise ValueError(f"Is {size:,} bytes; a path takes at most {MAX_PATH:,} bytes.")
    if _CONTROL.search(path.strip()):
        raise ValueError("Holds a control character. Give one path, such as services/api.py.")
    cleaned = posixpath.normpath(path.strip().replace("\\", "/").lstrip("/"))
    if cleaned.partition("/")[0] == "..":
        raise ValueError("Leaves the repository. Give a path from its root, such as services/api.py.")
    return cleaned


def spellings(pattern: str) -> list[str]:
    """The brace-free globs that one written pattern stands for. Raises ValueError if it is faulty."""
    if pattern.startswith("!"):
        raise ValueError("Patterns cannot be negated with '!'. List the path under out_of_scope.")
    if re.search(r"^-|[*/,]\s|[*/],(?![^{]*\})", pattern):
        raise ValueError("This looks like several patterns, or a list's dash. Put each on a line after '- '.")
    if pattern.count("{") != pattern.count("}") or pattern.count("{") > 10:
        raise ValueError("Its braces do not pair up, or there are over 10 pairs. Write web/*.{ts,tsx}.")
    if pattern[:1] in "\u201c\u201d\u2018\u2019":
        raise ValueError('Is wrapped in typographic quotes. Use straight ones: "services/**".')
    try:
        alternatives = bracex.expand(pattern.replace("\\", "/"), limit=_MAX_ALTERNATIVES)
    except bracex.ExpansionLimitException:
        raise ValueError(f"Its braces give over {_MAX_ALTERNATIVES} patterns. Use a wildcard.") from None
    globs = []
    for written in alternatives:
        cleaned = clean_path(written)
        if cleaned == ".":
            globs.append("**")
        elif cleaned.endswith("/**") or written.endswith("/") or not _WILDCARD.search(cleaned):
            folder = cleaned.removesuffix("/**")
            globs += [folder, f"{folder}/**"]
        else:
            globs.append(cleaned)
    return globs


class Globs:
    """A list of written patterns. An empty list covers nothing."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self.patterns = tuple(patterns)
        self._globs = [spelling for pattern in self.patterns for spelling in spellings(pattern)]

    @cached_property
    def _matcher(self) -> glob.WcMatcher[str]:
        return glob.compile(self._globs, flags=_FLAGS, limit=0)

    def cover(self, path: str) -> bool:
        if path == ".":
            return "**" in self._globs
        return bool(self._globs) and self._matcher.match(path)

    def reach_into(self, folder: str) -> bool:
        """Whether anything beneath the folder could be covered."""
        return any(_reaches(spelling.split("/"), folder.split("/")) for spelling in self._globs)

    def swallow(self, folder: str) -> bool:
        """Whether everything beneath the folder is covered."""
        whole = [spelling for spelling in self._globs if spelling.split("/")[-1] == "**"]
        return bool(whole) and glob.globmatch(f"{folder}/x", whole, flags=_FLAGS, limit=0)

    def roots(self) -> set[str]:
        """The wildcard-free folders at or above everything that is covered; the root is ''."""
        return {
            "/".join(takewhile(lambda segment: not _WILDCARD.search(segment), spelling.split("/")))
            for spelling in self._globs
        }


def _reaches(pattern: list[str], folder: list[str]) -> bool:
    for written, name in zip(pattern, folder, strict=False):
        if written == "**":
            return True
        if written != name and not (
            _WILDCARD.search(written) and glob.globmatch(name, written, flags=_FLAGS)
        ):
            return False
    return len(pattern) > len(folder)


def lineage(path: str) -> list[str]:
    """The root (''), each folder down to the path, and the path."""
    segments = path.split("/")
    return ["/".join(segments[:depth]) for depth in range(len(segments) + 1)]

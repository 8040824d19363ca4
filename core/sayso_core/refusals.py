"""The ways in which Sayso says no. Each has a stable code and says what to do next."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

Location = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing that is wrong with an input, and where."""

    at: Location
    message: str

    @property
    def field(self) -> str:
        """The location as people write it: `decision.options[1].id`."""
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.at).lstrip(".")


class Refusal(Exception):
    """A rule said no. `extra` is added to the problem document."""

    status = 409

    def __init__(self, code: str, detail: str, **extra: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra

    @property
    def for_people(self) -> str:
        """The same, without what only a program could act on."""
        return self.detail


class Unauthenticated(Refusal):
    status = 401

    def __init__(self, detail: str) -> None:
        super().__init__("unauthenticated", detail)


class Forbidden(Refusal):
    status = 403

    def __init__(self, detail: str) -> None:
        super().__init__("forbidden", detail)


class NotFound(Refusal):
    status = 404

    def __init__(self, detail: str) -> None:
        super().__init__("not_found", detail)


class TooLarge(Refusal):
    status = 413

    def __init__(self, limit: int) -> None:
        super().__init__("too_large", f"The request is over {limit // 1024} KiB. Send less text, or a link.")


class Invalid(Refusal):
    status = 422

    def __init__(self, faults: Iterable[Fault]) -> None:
        errors = [{"field": fault.field, "message": fault.message} for fault in faults]
        listed = " ".join(f"{error['field'] or 'The request'}: {error['message']}" for error in errors[:10])
        super().__init__("invalid", f"Nothing was changed. Fix this and send again. {listed}", errors=errors)
        self._listed = listed

    @property
    def for_people(self) -> str:
        return f"Nothing was changed. {self._listed}"


class RateLimited(Refusal):
    status = 429

    def __init__(self, detail: str, retry_after: int) -> None:
        super().__init__("rate_limited", f"{detail} Try again in {retry_after} s.", retry_after=retry_after)


class Unavailable(Refusal):
    status = 503

    def __init__(self, detail: str) -> None:
        super().__init__("unavailable", detail)

    @property
    def for_people(self) -> str:
        return "Sayso could not record that. Try again in a moment."


def quoted(text: str, limit: int = 60) -> str:
    """Someone's input, short and on one line, for use inside a message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")


def suggest(word: str, known: Iterable[str]) -> str:
    """The remedy for a name that is not known: the near match, or else what there is."""
    names = list(known)
    if near := get_close_matches(word[:80].lower(), names, n=1):
        return f"Did you mean {near[0]!r}?"
    if not names:
        return "There are none."
    return f"Use one of: {', '.join(names[:16])}{', …' if len(names) > 16 else ''}."

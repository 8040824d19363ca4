"""How a call to an outside service can fail, sorted by what that means for trying again."""

from collections.abc import Callable, Hashable


class Setback(Exception):
    """The call had no effect and is worth repeating, after `retry_after` if the service named a time."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Unsure(Setback):
    """The call may have had its effect. Nothing is sent again until a look has shown that it did not."""


class Blocked(Setback):
    """The call had no effect, and will have none until a person does what the reason says."""


class Hopeless(Blocked):
    """The call had no effect and never will."""


class Gone(Hopeless):
    """The issue has been deleted or transferred. The reason says which."""


class Pauses:
    """Remembers a service's rate limits, so that no call is made before the time that it named."""

    def __init__(self, service: str, clock: Callable[[], float]) -> None:
        self._reason = f"{service} has rate-limited Sayso."
        self._clock = clock
        self._until: dict[Hashable, float] = {}

    def check(self, limit: Hashable = None) -> None:
        if (left := self._until.get(limit, 0) - self._clock()) > 0:
            raise Setback(self._reason, left)

    def begin(self, seconds: float, limit: Hashable = None) -> Setback:
        self._until[limit] = self._clock() + max(seconds, 1)
        return Setback(self._reason, max(seconds, 1))

"""Which conversation a channel's name stands for. Names change hands, so none is trusted for long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sayso_core.ports import Blocked, Room

FRESH_SECONDS = 600


class Directory:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._rooms: dict[str, tuple[float, Room]] = {}
        self._ids: dict[str, str] = {}

    def add(self, room: Room) -> Room:
        self._rooms[room.conversation] = (self._clock(), room)
        if room.name:
            self._ids[room.name] = room.conversation
        return room

    def room(self, conversation: str) -> Room | None:
        read_at, room = self._rooms.get(conversation, (0, None))
        return room if self._clock() - read_at < FRESH_SECONDS else None

    def named(self, name: str) -> str | None:
        room = self.room(self._ids.get(name, ""))
        return room.conversation if room and room.name == name else None

    def forget(self, conversation: str) -> None:
        self._rooms.pop(conversation, None)

    @contextmanager
    def doubting(self, name: str) -> Iterator[None]:
        """After a refusal, the name is looked up again."""
        try:
            yield
        except Blocked:
            self._ids.pop(name, None)
            raise

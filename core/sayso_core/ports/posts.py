"""What every service has: posts, their authors, and the marker that finds ours again."""

from dataclasses import dataclass
from typing import Literal, get_args

from sayso_core.inputs import storable

Purpose = Literal["card", "outcome", "post", "notice", "record"]


@dataclass(frozen=True)
class Marker:
    """Travels with each post, so that one whose result is unknown can be found again."""

    installation: str
    outbox_id: int
    purpose: str
    seat: str

    def __str__(self) -> str:
        return f"{self.installation}:{self.outbox_id}:{self.purpose}:{self.seat}"

    @classmethod
    def parse(cls, written: object) -> "Marker | None":
        match str(written).split(":"):
            case [installation, number, purpose, seat] if (
                number.isdecimal() and len(number) < 16 and purpose in get_args(Purpose)
            ):
                return cls(installation, int(number), purpose, seat)
        return None


@dataclass(frozen=True)
class Receipt:
    """Where a write landed. `id` means something only to the service, and `at` is by its clock."""

    id: str
    url: str | None
    at: float
    conversation: str | None = None
    thread: str | None = None


@dataclass(frozen=True)
class Speaker:
    """`user` is the service's id, and `account` the name that a chart would list. `bot` is one of ours."""

    user: str
    account: str
    bot: str | None = None
    is_bot: bool = False


@dataclass(frozen=True)
class Heard:
    """A message read from a surface, as plain text. Only a post by one of our bots has a marker."""

    receipt: Receipt
    speaker: Speaker
    text: str
    marker: Marker | None = None
    edited: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", storable(self.text))

"""Tells the other replicas which topics a commit has touched. PostgreSQL sends it only with the commit."""

import json
from contextlib import suppress

from pydantic import TypeAdapter

from sayso_core.signals import Topic
from sayso_core.storage.transaction import WORK, Installation

CHANNEL = "sayso"
_PAYLOAD = TypeAdapter(tuple[int, list[Topic]])
_IN_ONE = 8  # A payload holds 8,000 bytes.


def payloads(sender: int, topics: list[Topic]) -> list[str]:
    return [json.dumps([sender, topics[n : n + _IN_ONE]]) for n in range(0, len(topics), _IN_ONE)]


def read(payload: str, reader: int) -> list[Topic]:
    with suppress(ValueError):  # Anyone on the database may use the channel.
        sender, topics = _PAYLOAD.validate_json(payload)
        return [] if sender == reader else topics
    return []


def pass_on(installation: Installation, topics: list[Topic]) -> None:
    for topic in topics:
        match topic:
            case (kind, str(destination)) if kind == WORK:
                installation.on_work(destination)
            case _:
                installation.signals.publish(topic)

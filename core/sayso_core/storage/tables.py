"""The tables for asks and their delivery. A change here needs a migration; a test compares the two.

Times are seconds since the epoch. Seats are handles, which the chart may have dropped since.
"""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

# SQLite numbers rows by itself only when the key's type is exactly INTEGER.
Id = BigInteger().with_variant(Integer(), "sqlite")
# The events that a standup tells of. A query must hold these very words to use their index.
NOTABLE = (
    "kind IN ('answered', 'declined', 'informed', 'item_done', 'handoff_closed', 'delegation_completed', "
    "'run_failed')"
)
ENDED = "state IN ('done', 'failed')"


def partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


facts = Table(
    "facts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("seat", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("for_person", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double),
    Column("run_id", BigInteger, index=True),
)

runs = Table(
    "runs",
    metadata,
    Column("name", Text, primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("seen_at", Double, nullable=False, index=True),
)

repeats = Table(
    "repeats",
    metadata,
    Column("seat", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("made", Text),
    Column("created_at", Double, nullable=False, index=True),
)

items = Table(
    "items",
    metadata,
    Column("id", Id, primary_key=True),
    Column("title", Text, nullable=False),
    Column("created_by", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("origin", Text, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("hops", Integer, nullable=False),
    Column("repo", Text),
    Column("number", BigInteger),
    Column("url", Text),
    Column("gap", Text),
    Column("is_waiting", Boolean, nullable=False),
    Column("closing_at", Double),
    partial_index("ix_items_gap", "gap", "id", where="gap IS NOT NULL"),
    partial_index("ix_items_issue", "repo", "number", where="number IS NOT NULL"),
    sqlite_autoincrement=True,
)

asks = Table(
    "asks",
    metadata,
    Column("id", Id, primary_key=True),
    Column("item_id", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("asker", Text, nullable=False),
    Column("asked", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("blocking", Boolean, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("run", Text),
    Column("body", Text),
    Column("decision", Text),
    Column("need", Text),
    Column("route", Text),
    Column("thread", Text),
    Column("escalation_id", BigInteger),
    Column("depth", Integer, nullable=False),
    Column("replaces", BigInteger),
    Column("shown_at", Double),
    Column("remind_every", Double),
    Column("remind_at", Double),
    Column("reminders", Integer, nullable=False),
    Column("ended_at", Double),
    Column("ended_by", Text),
    Column("ended_by_person", Boolean),
    Column("ended_via", Text),
    Column("choice", Text),
    Column("reply", Text),
    Column("taken_back_at", Double),
    Column("replaced_by", BigInteger),
    Column("thread_url", Text),
    Column("supersedes", BigInteger),
    Column("round_id", BigInteger),
    Index("ix_asks_item", "item_id", "status", "id"),
    Index("ix_asks_status", "status", "id"),
    Index("ix_asks_asker", "asker", "status", "id"),
    Index("ix_asks_asked", "asked", "status", "id"),
    partial_index("ix_asks_escalation", "escalation_id", "status", "id", where="escalation_id IS NOT NULL"),
    partial_index("ix_asks_round", "round_id", where="round_id IS NOT NULL"),
    partial_index("ix_asks_remind", "remind_at", where="remind_at IS NOT NULL"),
    sqlite_autoincrement=True,  # Buttons and agents hold the id, so it must not come round after a restore.
)

thread_hops = Table(
    "thread_hops",
    metadata,
    Column("thread", Text, primary_key=True),
    Column("hops", Integer, nullable=False),
    Column("sender", Text, nullable=False),
    Column("at", Double, nullable=False),
)

promises = Table(
    "promises",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),  # The ask's id.
    Column("seat", Text, nullable=False),
    Column("surface", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("run", Text),
    Column("due_at", Double),
    Column("held_until", Double),
    Column("kept_by", Text),
    Column("post_id", BigInteger),
    Column("posted_at", Double),
    Column("url", Text),
    Column("reason", Text),
    Index("ix_promises_status", "status", "seat"),
    partial_index("ix_promises_due", "due_at", where="due_at IS NOT NULL"),
)

notes = Table(
    "notes",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),  # The ask's id.
    Column("kind", Text, nullable=False),
    Column("paths", Text, nullable=False),
    Column("at", Double),
    Column("scope", Text),  # `paths`, widened if too long to index. None for a needed path.
    Column("words", Text),  # Each database indexes these in its own way, as `notes_search`.
    Column("superseded_by", BigInteger),
    Index("ix_notes_scope", "scope", "at"),
    partial_index("ix_notes_superseded", "superseded_by", where="superseded_by IS NOT NULL"),
)

# A note on a needed path, under that path and each folder above it.
note_folders = Table(
    "note_folders",
    metadata,
    Column("folder", Text, primary_key=True),
    Column("at", Double, primary_key=True),
    Column("id", BigInteger, primary_key=True),
)

wakes = Table(
    "wakes",
    metadata,
    Column("id", Id, primary_key=True),
    Column("seat", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("ask_id", BigInteger),
    Column("run", Text),
    Column("chat", Text),
    Column("acked_at", Double),
    Column("about", Text),
    Column("item_id", BigInteger),
    partial_index("ix_wakes_unread", "seat", "id", where="acked_at IS NULL"),
    partial_index("ix_wakes_read", "acked_at", where="acked_at IS NOT NULL"),
    partial_index("ix_wakes_about", "about", where="about IS NOT NULL"),
    partial_index("ix_wakes_ask", "ask_id", where="acked_at IS NULL"),
    sqlite_autoincrement=True,  # An id that was acknowledged must never name a later wake.
)

events = Table(
    "events",
    metadata,
    Column("id", Id, primary_key=True),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("seat", Text),
    Column("ask_id", BigInteger, index=True),
    Column("detail", Text),
    Column("about", Text),
    Column("area", Text),  # Only that area's seats may see the entry.
    partial_index("ix_events_about", "about", where="about IS NOT NULL"),
    partial_index("ix_events_notable", "seat", "id", where=NOTABLE),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Id, primary_key=True),
    Column("task", Text, nullable=False),
    Column("destination", Text, nullable=False),
    Column("lane", Text),
    Column("ask_id", BigInteger, index=True),
    Column("state", Text, nullable=False),
    Column("priority", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("unsure_since", Double),
    Column("resend_at", Double),
    Column("error", Text),
    Column("sender", Integer),  # The replica that claimed it last.
    partial_index("ix_outbox_stuck", "id", where="error IS NOT NULL"),
    partial_index("ix_outbox_ended", "due_at", where=ENDED),
    Index("ix_outbox_queue", "state", "destination", "priority", "id"),
    Index("ix_outbox_lane", "lane", "state", "id"),
    sqlite_autoincrement=True,  # Markers hold the id, so it must never come round again.
)

cards = Table(
    "cards",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),  # The id of the outbox row that posted it.
    Column("ask_id", BigInteger, nullable=False, index=True),
    Column("conversation", Text, nullable=False),
    Column("thread", Text, nullable=False, index=True),  # Its own id, unless it is a reply.
    Column("message_id", Text, nullable=False, index=True),
    Column("copy", Text, nullable=False),
    Column("digest", Text),
)

endings = Table(
    "endings",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),  # The id of the outbox row that posted it.
    Column("ask_id", BigInteger, nullable=False, index=True),
    Column("item_id", BigInteger, nullable=False),
    Column("seat", Text),
    Column("comment_id", Text, nullable=False),
    Column("digest", Text),
)

gaps = Table(
    "gaps",
    metadata,
    Column("path", Text, primary_key=True),
    Column("asks", Integer, nullable=False, index=True),
)

follows = Table(
    "follows",
    metadata,
    Column("surface", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("thread", Text, primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("conversation", Text),
    Column("private", Boolean, nullable=False),
    Column("since", Double, nullable=False),
    Column("active_at", Double, nullable=False),
    Column("bot", Text),
    Column("url", Text),
    Index("ix_follows_thread", "conversation", "thread"),
    Index("ix_follows_active", "conversation", "active_at"),
)

occasions = Table(
    "occasions",
    metadata,
    Column("key", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("dated", Double),
    partial_index("ix_occasions_dated", "dated", where="dated IS NOT NULL"),
)

messages = Table(
    "messages",
    metadata,
    Column("id", Id, primary_key=True),
    Column("channel", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("purpose", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("thread", BigInteger),
    Column("text", Text),
    Column("ask_id", BigInteger),
    Index("ix_messages_channel", "channel", "id"),
    partial_index("ix_messages_thread", "thread", "id", where="thread IS NOT NULL"),
    partial_index("ix_messages_said", "channel", "created_at", where="text IS NOT NULL"),
    sqlite_autoincrement=True,
)

drafts = Table(
    "drafts",
    metadata,
    Column("id", Id, primary_key=True),
    Column("thread", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("ask_id", BigInteger, index=True),
    Index("ix_drafts_thread", "thread", "id"),
    sqlite_autoincrement=True,
)

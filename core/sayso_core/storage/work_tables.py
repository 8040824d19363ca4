"""The tables for work on items: progress, handoffs, delegations, teams and their rounds."""

from sqlalchemy import BigInteger, Boolean, CheckConstraint, Column, Double, Index, Integer, Table, Text

from sayso_core.storage.tables import Id, metadata, partial_index

_ORIGINS = "('infra', 'model', 'code', 'policy')"
_VERDICTS = "('approved', 'changes_requested', 'blocked')"

progress = Table(
    "progress",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),  # The item's id.
    Column("channel", Text),
    Column("body", Text),
    Column("points", Double),
    Column("turns", Integer, nullable=False),
    Column("blocked_origin", Text),
    Column("blocked_reason", Text),
    Column("done_at", Double),
    CheckConstraint(f"blocked_origin IN {_ORIGINS}"),
    CheckConstraint("(blocked_origin IS NULL) = (blocked_reason IS NULL)"),
    partial_index("ix_progress_blocked", "id", where="blocked_origin IS NOT NULL"),
)

handoffs = Table(
    "handoffs",
    metadata,
    Column("id", Id, primary_key=True),
    Column("item_id", BigInteger, nullable=False),
    Column("sender", Text, nullable=False),
    Column("seat", Text, nullable=False),
    Column("area", Text),
    Column("status", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("run", Text),
    Column("verdict", Text),
    Column("origin", Text),
    Column("reply", Text),
    CheckConstraint(f"verdict IN {_VERDICTS}"),
    CheckConstraint(f"origin IN {_ORIGINS}"),
    CheckConstraint("(status = 'closed') = (verdict IS NOT NULL)"),
    CheckConstraint("(coalesce(verdict, '') = 'blocked') = (origin IS NOT NULL)"),
    Index("ix_handoffs_item", "item_id", "id"),
    *(Index(f"ix_handoffs_{column}", column, "status", "id") for column in ("seat", "sender")),
    Index("ix_handoffs_status", "status", "id"),
    sqlite_autoincrement=True,
)

delegations = Table(
    "delegations",
    metadata,
    Column("id", Id, primary_key=True),
    Column("handoff_id", BigInteger, nullable=False, index=True),
    Column("area", Text, nullable=False),
    Column("lead", Text, nullable=False),
    Column("seat", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("budget", BigInteger),
    Column("spent", BigInteger, nullable=False),
    Column("quiet_at", Double),
    Column("verdict", Text),
    Column("origin", Text),
    Column("reply", Text),
    Column("choice", Text),
    CheckConstraint("status IN ('open', 'completed', 'failed', 'dispensed')"),
    CheckConstraint(f"verdict IN {_VERDICTS}"),
    CheckConstraint(f"origin IN {_ORIGINS}"),
    CheckConstraint("(status = 'completed') = (verdict IS NOT NULL)"),
    CheckConstraint("(status = 'failed') = (origin IS NOT NULL)"),
    CheckConstraint("status <> 'dispensed' OR trim(coalesce(reply, '')) <> ''"),
    CheckConstraint("seat <> lead AND spent >= 0 AND budget >= 0"),
    Index("ix_delegations_seat", "seat", "status"),
    partial_index("ix_delegations_quiet", "quiet_at", where="quiet_at IS NOT NULL"),
    sqlite_autoincrement=True,
)

bindings = Table(
    "bindings",
    metadata,
    Column("target", Text, primary_key=True),
    Column("team", Text, nullable=False),
    Column("overrides", Text, nullable=False),
)

rounds = Table(
    "rounds",
    metadata,
    Column("id", Id, primary_key=True),
    Column("item_id", BigInteger, nullable=False),
    Column("seat", Text, nullable=False),
    Column("run", Text),
    Column("team", Text, nullable=False),
    Column("trigger", Text, nullable=False),
    Column("quorum", Text, nullable=False),
    Column("fail_open", Boolean, nullable=False),
    Column("authors", Text, nullable=False),
    Column("excused", Text, nullable=False),
    Column("status", Text, nullable=False),
    Index("ix_rounds_item", "item_id", "id"),
    sqlite_autoincrement=True,
)

pieces = Table(
    "pieces",
    metadata,
    Column("id", Id, primary_key=True),
    Column("seat", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("item_id", BigInteger),
    Column("thread", Text),
    Column("task", Text),
    Column("last_words", Text),
    Column("crashes", Integer, nullable=False),
    Column("set_aside", BigInteger, nullable=False),
    Column("until", Double, index=True),
    Column("newest", BigInteger, nullable=False),
    Column("bound", Text),
    Column("is_quiet", Boolean, nullable=False),
    Index("ix_pieces_topic", "seat", "topic"),
    Index("ix_pieces_item", "seat", "item_id"),
)

spawns = Table(
    "spawns",
    metadata,
    Column("id", Id, primary_key=True),
    Column("piece_id", BigInteger, nullable=False),
    Column("seat", Text, nullable=False),
    Column("started_by", Text, nullable=False),
    Column("parent_id", BigInteger),
    Column("behind", Text, nullable=False),
    Column("grant", Text, nullable=False),
    Column("runtime", Text, nullable=False),
    Column("cooperative", Boolean, nullable=False),
    Column("pull_requests", Boolean, nullable=False),
    Column("status", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("lease_until", Double, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("spent", BigInteger, nullable=False),
    Column("task", Text),
    Column("wakes", Text, nullable=False),
    Column("news", Text),
    Column("has_replied", Boolean, nullable=False),
    Column("origin", Text),
    Column("reason", Text),
    CheckConstraint(f"origin IN {_ORIGINS}"),
    CheckConstraint("(status = 'failed') = (origin IS NOT NULL)"),
    Index("ix_spawns_status", "status", "seat"),
    sqlite_autoincrement=True,
)

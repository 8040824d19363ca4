"""Progress on items, handoffs, delegations, team bindings and rounds of review."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "bindings",
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("team", sa.Text(), nullable=False),
        sa.Column("overrides", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("target"),
    )
    op.create_table(
        "delegations",
        sa.Column("id", ID, nullable=False),
        sa.Column("handoff_id", sa.BigInteger(), nullable=False),
        sa.Column("area", sa.Text(), nullable=False),
        sa.Column("lead", sa.Text(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("budget", sa.BigInteger(), nullable=True),
        sa.Column("spent", sa.BigInteger(), nullable=False),
        sa.Column("quiet_at", sa.Double(), nullable=True),
        sa.Column("verdict", sa.Text(), nullable=True),
        sa.Column("origin", sa.Text(), nullable=True),
        sa.Column("reply", sa.Text(), nullable=True),
        sa.Column("choice", sa.Text(), nullable=True),
        sa.CheckConstraint("(status = 'completed') = (verdict IS NOT NULL)"),
        sa.CheckConstraint("(status = 'failed') = (origin IS NOT NULL)"),
        sa.CheckConstraint("origin IN ('infra', 'model', 'code', 'policy')"),
        sa.CheckConstraint("status <> 'dispensed' OR trim(coalesce(reply, '')) <> ''"),
        sa.CheckConstraint("status IN ('open', 'completed', 'failed', 'dispensed')"),
        sa.CheckConstraint("verdict IN ('approved', 'changes_requested', 'blocked')"),
        sa.CheckConstraint("seat <> lead AND spent >= 0 AND budget >= 0"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_delegations_handoff_id"), "delegations", ["handoff_id"])
    op.create_index(
        "ix_delegations_quiet",
        "delegations",
        ["quiet_at"],
        sqlite_where=sa.text("quiet_at IS NOT NULL"),
        postgresql_where=sa.text("quiet_at IS NOT NULL"),
    )
    op.create_index("ix_delegations_seat", "delegations", ["seat", "status"])
    op.create_table(
        "handoffs",
        sa.Column("id", ID, nullable=False),
        sa.Column("item_id", sa.BigInteger(), nullable=False),
        sa.Column("sender", sa.Text(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=False),
        sa.Column("area", sa.Text(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("run", sa.Text(), nullable=True),
        sa.Column("verdict", sa.Text(), nullable=True),
        sa.Column("origin", sa.Text(), nullable=True),
        sa.Column("reply", sa.Text(), nullable=True),
        sa.CheckConstraint("(coalesce(verdict, '') = 'blocked') = (origin IS NOT NULL)"),
        sa.CheckConstraint("(status = 'closed') = (verdict IS NOT NULL)"),
        sa.CheckConstraint("origin IN ('infra', 'model', 'code', 'policy')"),
        sa.CheckConstraint("verdict IN ('approved', 'changes_requested', 'blocked')"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_handoffs_item", "handoffs", ["item_id", "id"])
    op.create_index("ix_handoffs_seat", "handoffs", ["seat", "status", "id"])
    op.create_index("ix_handoffs_sender", "handoffs", ["sender", "status", "id"])
    op.create_index("ix_handoffs_status", "handoffs", ["status", "id"])
    op.create_table(
        "progress",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("channel", sa.Text(), nullable=True),
        sa.Column("body", sa.Text(), nullable=True),
        sa.Column("points", sa.Double(), nullable=True),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("blocked_origin", sa.Text(), nullable=True),
        sa.Column("blocked_reason", sa.Text(), nullable=True),
        sa.Column("done_at", sa.Double(), nullable=True),
        sa.CheckConstraint("blocked_origin IN ('infra', 'model', 'code', 'policy')"),
        sa.CheckConstraint("(blocked_origin IS NULL) = (blocked_reason IS NULL)"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "ix_progress_blocked",
        "progress",
        ["id"],
        sqlite_where=sa.text("blocked_origin IS NOT NULL"),
        postgresql_where=sa.text("blocked_origin IS NOT NULL"),
    )
    op.create_table(
        "rounds",
        sa.Column("id", ID, nullable=False),
        sa.Column("item_id", sa.BigInteger(), nullable=False),
        sa.Column("seat", sa.Text(), nullable=False),
        sa.Column("run", sa.Text(), nullable=True),
        sa.Column("team", sa.Text(), nullable=False),
        sa.Column("trigger", sa.Text(), nullable=False),
        sa.Column("quorum", sa.Text(), nullable=False),
        sa.Column("fail_open", sa.Boolean(), nullable=False),
        sa.Column("authors", sa.Text(), nullable=False),
        sa.Column("excused", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_rounds_item", "rounds", ["item_id", "id"])
    op.add_column("asks", sa.Column("round_id", sa.BigInteger(), nullable=True))
    op.create_index(
        "ix_asks_round",
        "asks",
        ["round_id"],
        sqlite_where=sa.text("round_id IS NOT NULL"),
        postgresql_where=sa.text("round_id IS NOT NULL"),
    )
    op.add_column("events", sa.Column("about", sa.Text(), nullable=True))
    op.add_column("events", sa.Column("area", sa.Text(), nullable=True))
    op.create_index(
        "ix_events_about",
        "events",
        ["about"],
        sqlite_where=sa.text("about IS NOT NULL"),
        postgresql_where=sa.text("about IS NOT NULL"),
    )
    op.add_column("wakes", sa.Column("about", sa.Text(), nullable=True))
    op.add_column("wakes", sa.Column("item_id", sa.BigInteger(), nullable=True))
    op.create_index(
        "ix_wakes_about",
        "wakes",
        ["about"],
        sqlite_where=sa.text("about IS NOT NULL"),
        postgresql_where=sa.text("about IS NOT NULL"),
    )

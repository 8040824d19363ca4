"""What standups, replicas, pruning and restoring need."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

NOTABLE = (
    "kind IN ('answered', 'declined', 'informed', 'item_done', 'handoff_closed', 'delegation_completed', "
    "'run_failed')"
)


def upgrade() -> None:
    op.add_column("outbox", sa.Column("sender", sa.Integer()))
    op.add_column("occasions", sa.Column("dated", sa.Double()))
    op.create_index("ix_repeats_created_at", "repeats", ["created_at"])
    for table, name, columns, where in (
        ("events", "notable", ["seat", "id"], NOTABLE),
        ("outbox", "stuck", ["id"], "error IS NOT NULL"),
        ("outbox", "ended", ["due_at"], "state IN ('done', 'failed')"),
        ("wakes", "read", ["acked_at"], "acked_at IS NOT NULL"),
        ("occasions", "dated", ["dated"], "dated IS NOT NULL"),
    ):
        condition = sa.text(where)
        op.create_index(
            f"ix_{table}_{name}", table, columns, sqlite_where=condition, postgresql_where=condition
        )
    if op.get_bind().dialect.name == "sqlite":  # Only such tables have a counter that a restore can move on.
        for table in ("asks", "items", "drafts", "messages"):
            with op.batch_alter_table(table, recreate="always", table_kwargs={"sqlite_autoincrement": True}):
                pass

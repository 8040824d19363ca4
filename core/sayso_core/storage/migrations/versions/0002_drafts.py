"""Drafts, and links to threads."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("id", ID, nullable=False),
        sa.Column("thread", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("ask_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_drafts_ask_id"), "drafts", ["ask_id"])
    op.create_index("ix_drafts_thread", "drafts", ["thread", "id"])
    op.add_column("asks", sa.Column("thread_url", sa.Text(), nullable=True))
    op.add_column("follows", sa.Column("bot", sa.Text(), nullable=True))
    op.add_column("follows", sa.Column("url", sa.Text(), nullable=True))

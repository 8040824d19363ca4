"""Notes that can be searched, found by scope and superseded."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("asks", sa.Column("supersedes", sa.BigInteger()))
    op.add_column("notes", sa.Column("at", sa.Double()))
    op.add_column("notes", sa.Column("scope", sa.Text()))
    op.add_column("notes", sa.Column("words", sa.Text()))
    op.add_column("notes", sa.Column("superseded_by", sa.BigInteger()))
    op.create_index("ix_notes_scope", "notes", ["scope", "at"])
    later = sa.text("superseded_by IS NOT NULL")
    op.create_index(
        "ix_notes_superseded", "notes", ["superseded_by"], sqlite_where=later, postgresql_where=later
    )
    folders = op.create_table(
        "note_folders",
        sa.Column("folder", sa.Text(), primary_key=True),
        sa.Column("at", sa.Double(), primary_key=True),
        sa.Column("id", sa.BigInteger(), primary_key=True),
    )
    _fill(folders)
    if op.get_bind().dialect.name == "postgresql":
        op.execute("CREATE INDEX notes_search ON notes USING gin (to_tsvector('english', words))")
        return
    op.execute(
        "CREATE VIRTUAL TABLE notes_search USING fts5"
        "(words, content='', columnsize=0, detail=none, tokenize='porter unicode61')"
    )
    op.execute("INSERT INTO notes_search (rowid, words) SELECT id, words FROM notes")
    op.execute(
        "CREATE TRIGGER notes_searched AFTER INSERT ON notes"
        " BEGIN INSERT INTO notes_search (rowid, words) VALUES (new.id, new.words); END"
    )


def _fill(folders: sa.Table) -> None:
    database = op.get_bind()
    old = "SELECT n.id, paths, need, ended_at, body, decision, reply FROM notes n JOIN asks a ON a.id = n.id"
    update = sa.text("UPDATE notes SET at = :at, scope = :scope, words = :words WHERE id = :id")
    for row in database.execute(sa.text(old)).all():
        decision = json.loads(row.decision or "{}")
        labels = [option["label"] for option in decision.get("options", [])]
        words = "\n".join(filter(None, (decision.get("question"), *labels, row.need, row.reply, row.body)))
        key = {"id": row.id, "at": row.ended_at}
        scope = row.paths if len(row.paths) <= 2000 else '["**"]'
        database.execute(update, key | {"scope": None if row.need else scope, "words": words[:8000]})
        segments = row.need.split("/")[:12] if row.need else None
        for depth in range(len(segments) + 1) if segments else ():
            if len((folder := "/".join(row.need.split("/")[:depth])).encode()) <= 2000:
                database.execute(folders.insert(), key | {"folder": folder})

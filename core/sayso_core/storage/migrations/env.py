"""Alembic's entry point. `sayso_core.storage.database.migrate` supplies the connection."""

from alembic import context

from sayso_core.storage.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()

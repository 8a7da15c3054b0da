"""Alembic runs this with the connection that `storage.database` hands it."""

from alembic import context

from bullheads.storage.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()

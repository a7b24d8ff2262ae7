"""Bringing a database up to date, safely when several servers start at once."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from splashbox.core.refusals import Unreadable
from splashbox.table.store.database import transaction
from splashbox.table.store.schema import REVISION

_LOCK = 0x53504C415348  # Any number that other programs are unlikely to lock.


def migrate(connection: Connection) -> None:
    """Run the migrations that the database lacks: all of them or, if interrupted, none."""
    if _revision(connection) == REVISION:
        return

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    with transaction(connection):  # On SQLite, this itself locks others out.
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        command.upgrade(config, "head")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.exec_driver_sql(
        "SELECT version_num FROM alembic_version"
    ).scalar()
    if found and found > REVISION:
        raise Unreadable("it was written by a newer Splashbox, or by another program")
    return found

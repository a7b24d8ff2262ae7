"""Bringing a database up to date, safely when several servers start at once."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect

from splashbox.core.refusals import Unreadable
from splashbox.server.sql.database import transaction
from splashbox.server.sql.schema import REVISION

if TYPE_CHECKING:
    from alembic.config import Config

_LOCK = 0x53504C415348  # Any number that other programs are unlikely to lock.


def migrate(connection: Connection) -> None:
    """Run the migrations that the database lacks: all of them or, if interrupted, none."""
    if _revision(connection) == REVISION:
        return

    from alembic import command

    with transaction(connection):  # On SQLite, this itself locks others out.
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCK})")
        command.upgrade(alembic_config(connection), "head")


def alembic_config(connection: Connection) -> "Config":
    """Our migrations, to be run on a connection."""
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    return config


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.exec_driver_sql(
        "SELECT version_num FROM alembic_version"
    ).scalar()
    if found and found > REVISION:
        raise Unreadable("it was written by a newer Splashbox, or by another program")
    return found

"""The tables as the latest migration leaves them, and bringing a database up to date."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    inspect,
    text,
)

from splashbox.core.refusals import Unreadable
from splashbox.server.sql.database import transaction

if TYPE_CHECKING:
    from alembic.config import Config

_LOCK = 0x53504C415348  # Any number that other programs are unlikely to lock.

REVISION = "0003"
"""The latest migration. A database that has it is opened without loading Alembic."""

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("household", Text, index=True),
    Column("receipt", Text, unique=True),
    Column("arrived_at", Double),  # When it was last imported or moved to another household.
)

changes = Table(
    "changes",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("saved_at", Double, nullable=False),
    Column("body", Text, nullable=False),
    Column("card", Text, nullable=False),
    Column("due", Boolean, nullable=False),
    Column("frames", Text),
    Index(
        "ix_changes_with_frames",
        "saved_at",
        sqlite_where=text("frames IS NOT NULL"),
        postgresql_where=text("frames IS NOT NULL"),
    ),
)

invites = Table(
    "invites",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("expires_at", Double, index=True),
)

guests = Table(
    "guests",
    metadata,
    Column("token", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True, index=True),
)

households = Table(
    "households",
    metadata,
    Column("household", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("contents", Text, nullable=False),
    Column("used_at", Double, nullable=False),
)

pairings = Table(
    "pairings",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("sealed_key", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("room", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("tokens", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
)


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

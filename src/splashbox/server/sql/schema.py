"""The tables, as the latest migration leaves them."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

REVISION = "0002"
"""The latest migration. A database that has it is opened without loading Alembic."""

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("household", Text, index=True),
    Column("receipt", Text, unique=True),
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

presence = Table(
    "presence",
    metadata,
    Column("room", Text, primary_key=True),
    Column("server", Text, primary_key=True),
    Column("tokens", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
)

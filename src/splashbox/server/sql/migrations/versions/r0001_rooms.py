"""Rooms, their changes and invites, and who is connected."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# PostgreSQL delivers a notification only once its transaction has committed.
_ANNOUNCEMENTS = (
    ("change", "INSERT", "changes", "NEW.room || ' ' || NEW.version"),
    ("deletion", "DELETE", "rooms", "OLD.id"),
    ("arrival", "INSERT", "presence", "NEW.room"),
    ("departure", "DELETE", "presence", "OLD.room"),
)


def upgrade() -> None:
    """Create the tables."""
    op.create_table(
        "rooms",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("household", sa.Text, index=True),
        sa.Column("receipt", sa.Text, unique=True),
    )
    op.create_table(
        "changes",
        sa.Column("room", sa.Text, _of_room(), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("saved_at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("card", sa.Text, nullable=False),
        sa.Column("due", sa.Boolean, nullable=False),
        sa.Column("frames", sa.Text),
    )
    filmed = sa.text("frames IS NOT NULL")
    op.create_index(
        "ix_changes_with_frames",
        "changes",
        ["saved_at"],
        sqlite_where=filmed,
        postgresql_where=filmed,
    )
    op.create_table(
        "invites",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("room", sa.Text, _of_room(), nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, index=True),
    )
    op.create_table(
        "presence",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("server", sa.Text, primary_key=True),
        sa.Column("tokens", sa.Text, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        for name, action, table, payload in _ANNOUNCEMENTS:
            op.execute(
                f"CREATE FUNCTION announce_{name}() RETURNS trigger LANGUAGE plpgsql AS "
                f"$$ BEGIN PERFORM pg_notify('splashbox', {payload}); RETURN NULL; END $$"
            )
            op.execute(
                f"CREATE TRIGGER announce_{name} AFTER {action} ON {table} "
                f"FOR EACH ROW EXECUTE FUNCTION announce_{name}()"
            )


def _of_room() -> sa.ForeignKey:
    return sa.ForeignKey("rooms.id", ondelete="CASCADE")

"""The rooms in which each guest's token has had a seat, so that a device can find its games."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Create the table, and fill it from the rows that gave guests their seats."""
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    guests = op.create_table(
        "guests",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column("room", sa.Text, room, primary_key=True, index=True),
    )
    query = sa.text("SELECT room, body FROM changes WHERE body LIKE :seated")
    found = set()
    for room_id, text in op.get_bind().execute(query, {"seated": '%"token":"%'}):
        body = json.loads(text)
        for seat in body.get("seats") or [body.get("seat", {})]:
            if seat.get("token"):
                found.add((seat["token"], room_id))
    op.bulk_insert(guests, [{"token": token, "room": room_id} for token, room_id in found])

"""When a room came into its household, and the expiring codes that stand for households' keys."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Add the column and the table. Rooms that were imported earlier count as arriving now."""
    op.add_column("rooms", sa.Column("arrived_at", sa.Double))
    imported = "SELECT room FROM changes WHERE body LIKE :imported"
    update = sa.text(f"UPDATE rooms SET arrived_at = :now WHERE id IN ({imported})")
    op.get_bind().execute(update, {"now": time.time(), "imported": '%"imported":true%'})
    op.create_table(
        "pairings",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("sealed_key", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )

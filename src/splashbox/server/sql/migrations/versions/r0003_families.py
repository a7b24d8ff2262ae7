"""Households' people and rules, codes that stand for their keys, and when a room was imported."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Add the column and the tables. Rooms that were imported earlier count as arriving now."""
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
    op.create_table(
        "households",
        sa.Column("household", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("contents", sa.Text, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )

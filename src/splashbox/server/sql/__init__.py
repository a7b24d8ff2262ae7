"""The server's `Store`: an append-only log in SQLite or PostgreSQL."""

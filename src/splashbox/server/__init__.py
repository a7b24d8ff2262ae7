"""HTTP and WebSocket over the table, and the built page."""

"""The yardstick: a FastAPI handler that commits one row to SQLite, as durably as Splashbox."""

import json
import sqlite3
import sys
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from splashbox.server.network import listen_on, url_of


class Move(BaseModel):
    """The same body as a real move's."""

    version: int
    event: dict[str, Any]


def main(folder: Path) -> None:
    """Serve until killed."""
    database = sqlite3.connect(folder / "bare.db", isolation_level=None)
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        database.execute(f"PRAGMA {pragma}")
    database.execute("CREATE TABLE moves (room, version, event, PRIMARY KEY (room, version))")
    app = FastAPI()

    # Committing on the event loop is the fastest way: a plain `def` would add a thread's handover.
    @app.post("/api/rooms/{room}/events")
    async def play(room: str, move: Move) -> dict[str, int]:
        row = room, move.version + 1, json.dumps(move.event)
        database.execute("INSERT INTO moves VALUES (?, ?, ?)", row)
        return {"version": move.version + 1}

    listener = listen_on("127.0.0.1", 0)
    print(url_of(listener), flush=True)
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_keep_alive=75)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main(Path(sys.argv[1]))

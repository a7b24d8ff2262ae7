"""The user's data folder, which holds the default database and the household's key."""

import os
from pathlib import Path

import platformdirs

from splashbox.core.refusals import Unreadable
from splashbox.table.tokens import fresh


def data_folder() -> Path:
    """SPLASHBOX_DATA_DIR, or the usual place on this system."""
    chosen = os.environ.get("SPLASHBOX_DATA_DIR")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("splashbox", False)


def default_database() -> str:
    """The SQLite file in the data folder."""
    return str(data_folder() / "splashbox.db")


def household_key() -> str:
    """This user's key, made at the first start and readable by no one else."""
    file = data_folder() / "household.key"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with open(file, "a+", encoding="utf-8-sig", opener=_privately) as stream:
            stream.seek(0)
            if not stream.read().strip():
                stream.buffer.write(f"{fresh()}\n".encode())
                stream.flush()
                os.fsync(stream.fileno())
        return file.read_text("utf-8-sig").split()[0]  # If two started at once, the first's.
    except (OSError, UnicodeError) as error:
        raise Unreadable(f"cannot keep the household's key in {file}: {error}") from error


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)

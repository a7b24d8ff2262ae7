"""What an operator may set about the server, and the data folder."""

import ipaddress
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from splashbox.core.refusals import Unreadable, quote
from splashbox.table.settings import TableSettings
from splashbox.table.tokens import fresh

_PREFIX = "SPLASHBOX_"
_READ_BY_FLAGS = ("HOST", "PORT", "DATABASE", "ALLOW_HOST", "NO_RATE_LIMIT")
_NO_VARIABLES = {"ALLOWED_HOSTS", "HOME_NETWORK_ONLY"}
_DATA_FILES = ("household.key", "splashbox.db", "splashbox.db-wal", "splashbox.db-shm")

Seconds = Annotated[float, Field(ge=0.01, le=10**6)]
LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)]


def _words(*texts: str) -> list[str]:
    return " ".join(texts).replace(",", " ").split()


def _networks(text: str) -> str:
    return ",".join(
        word if word == "*" else str(ipaddress.ip_network(word, strict=False))
        for word in _words(text)
    )


class Settings(BaseSettings):
    """`max_sockets` is read from SPLASHBOX_MAX_SOCKETS, and so on. See docs/hosting.md."""

    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True)

    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: platformdirs.user_data_path("splashbox", False)
    )
    trusted_proxies: Annotated[str, AfterValidator(_networks)] = "127.0.0.1,::1"
    log_level: LogLevel = "info"
    public_metrics: bool = False
    workers: PositiveInt = min(os.cpu_count() or 1, 4)
    max_body_bytes: PositiveInt = 64 * 2**10
    max_upload_bytes: PositiveInt = 8 * 2**20
    max_requests_per_minute: PositiveInt = 6000
    max_rooms_per_hour: PositiveInt = 600
    max_imports_per_hour: PositiveInt = 50_000
    max_guesses_per_minute: PositiveInt = 60
    max_sockets: PositiveInt = 256

    max_name_length: PositiveInt = TableSettings.max_name_length
    max_room_events: PositiveInt = TableSettings.max_room_events
    bot_pause: Annotated[float, Field(ge=0, le=10**6)] = TableSettings.bot_pause
    own_bot_seconds: Seconds = TableSettings.own_bot_seconds
    code_seconds: Seconds = TableSettings.code_seconds
    idle_seconds: Seconds = TableSettings.idle_seconds

    # The commands set these from their flags.
    no_rate_limit: bool = False
    allowed_hosts: tuple[str, ...] = ()
    home_network_only: bool = False

    def for_table(self, **offered: Any) -> TableSettings:
        """The table's share of these settings, with what the command offers besides."""
        names = {field.name for field in fields(TableSettings)}
        return TableSettings(**self.model_dump(include=names), **offered)


def read_settings(**flags: Any) -> Settings:
    """The settings in the environment, and those that flags have given."""
    known = {*_READ_BY_FLAGS, *map(str.upper, Settings.model_fields)} - _NO_VARIABLES
    for variable in os.environ:
        name = variable.removeprefix(_PREFIX)
        if name != variable and name not in known:
            for near in get_close_matches(name.upper(), known, n=1, cutoff=0.8):
                raise Unreadable(f"{quote(variable)} is no setting; did you mean {_PREFIX}{near}?")
    try:
        return Settings(**flags)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        variable, cause = f"{_PREFIX}{error['loc'][0]}".upper(), error["msg"]
        raise Unreadable(f"{variable} cannot be {quote(error['input'])}. {cause}.") from None


def read_allowed_hosts(typed: Iterable[str]) -> tuple[str, ...]:
    """The names of `--allow-host` as browsers send them, both with and without a given port."""
    allowed = []
    for word in _words(*typed):
        try:
            url = urlsplit(word if "://" in word else f"//{word}")
            name = (url.hostname or "").removesuffix(".").encode("idna").decode()
            port, has_path = url.port, bool(url.path.strip("/"))
        except ValueError:
            name, port, has_path = "", None, False
        if has_path or not re.fullmatch("[a-z0-9._:-]+", name) or name.startswith("."):
            raise Unreadable(f"--allow-host takes a name like games.example.org, not {quote(word)}")
        allowed += [name, f"{name}:{port}"] if port else [name]
    return tuple(allowed)


def private_data_folder(settings: Settings) -> Path:
    """The data folder, made if need be. From now on only its owner can read our files in it."""
    folder = settings.data_dir
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        # SPLASHBOX_DATA_DIR may name a folder such as /var/lib or /tmp, which others need.
        is_shared = folder.stat().st_mode & stat.S_ISVTX or any(map(Path.is_dir, folder.iterdir()))
    except OSError as error:
        raise Unreadable(f"cannot use the data folder {folder}: {error.strerror}") from error
    for path in [folder / name for name in _DATA_FILES] + ([] if is_shared else [folder]):
        with suppress(OSError):  # It is not there yet, or its disk has no permissions.
            path.chmod(path.stat().st_mode & 0o700)
    return folder


def household_key(data_folder: Path) -> str:
    """This user's key, made at the first start and readable by no one else."""
    file = data_folder / "household.key"
    try:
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

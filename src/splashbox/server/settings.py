"""What an operator may set about the server, by flag or by SPLASHBOX_* variable."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from splashbox.core.refusals import Unreadable, quote
from splashbox.core.rule_files import RuleFile
from splashbox.core.values import read_count, read_number, read_word
from splashbox.table.settings import TableSettings

LOG_LEVELS = ("debug", "info", "warning", "error")

_LARGEST = 10**12
_MAY_BE_ZERO = {"bot_pause"}


@dataclass(frozen=True, kw_only=True)
class Settings(TableSettings):
    """Each is described in docs/hosting.md. A client is one address, and may be a classroom."""

    max_body_bytes: int = 64 * 2**10
    max_upload_bytes: int = 8 * 2**20
    max_requests_per_minute: int = 6000
    max_rooms_per_hour: int = 600
    max_guesses_per_minute: int = 60
    max_sockets: int = 256
    trusted_proxies: str = "127.0.0.1,::1"
    log_level: str = "info"

    rate_limit: bool = True
    allowed_hosts: tuple[str, ...] = ()
    lan_url: str | None = None
    offered: RuleFile | None = None


def read_environment(environment: Mapping[str, str] = os.environ) -> Settings:
    """The settings that have no flag. `max_sockets` is SPLASHBOX_MAX_SOCKETS, and so on."""
    values: dict[str, Any] = {}
    for field in fields(Settings):
        variable = f"SPLASHBOX_{field.name.upper()}"
        if not (text := environment.get(variable, "").strip()):
            continue
        if field.name == "log_level":
            values[field.name] = read_word(text, variable, LOG_LEVELS)
        elif field.type is str:
            values[field.name] = text
        elif field.type is int:
            values[field.name] = read_count(_number(text, variable), variable, 1, _LARGEST)
        elif field.type is float:
            least = 0 if field.name in _MAY_BE_ZERO else 0.01
            values[field.name] = read_number(_number(text, variable), variable, least, 10**6)
    return Settings(**values)


def _number(text: str, variable: str) -> float:
    try:
        return int(text) if text.isdecimal() else float(text)
    except ValueError:
        raise Unreadable(f"{variable} must be a number, not {quote(text)}") from None

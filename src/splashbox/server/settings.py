"""What an operator may set about the server, by flag or by SPLASHBOX_* variable."""

import ipaddress
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlsplit

from splashbox.core.refusals import Unreadable, quote
from splashbox.core.values import read_count, read_number, read_word
from splashbox.table.settings import TableSettings

LOG_LEVELS = ("debug", "info", "warning", "error")

_LARGEST = 10**12
_MAY_BE_ZERO = {"bot_pause"}
_PREFIX = "SPLASHBOX_"
_READ_ELSEWHERE = ("HOST", "PORT", "DATABASE", "ALLOW_HOST", "NO_RATE_LIMIT", "DATA_DIR")


@dataclass(frozen=True, kw_only=True)
class Settings(TableSettings):
    """Each is described in docs/hosting.md. A client is one address, and may be a classroom."""

    workers: int = min(os.cpu_count() or 1, 4)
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


def read_environment(environment: Mapping[str, str] = os.environ) -> Settings:
    """The settings that have no flag. `max_sockets` is SPLASHBOX_MAX_SOCKETS, and so on."""
    values: dict[str, Any] = {}
    variables = [field for field in fields(Settings) if field.type in (int, float, str)]
    _refuse_typos(environment, [*_READ_ELSEWHERE, *(field.name.upper() for field in variables)])
    for field in variables:
        variable = _PREFIX + field.name.upper()
        if not (text := environment.get(variable, "").strip()):
            continue
        if field.name == "log_level":
            values[field.name] = read_word(text, variable, LOG_LEVELS)
        elif field.name == "trusted_proxies":
            values[field.name] = ",".join(_proxy(word, variable) for word in _words([text]))
        elif field.type is int:
            values[field.name] = read_count(_number(text, variable), variable, 1, _LARGEST)
        elif field.type is float:
            least = 0 if field.name in _MAY_BE_ZERO else 0.01
            values[field.name] = read_number(_number(text, variable), variable, least, 10**6)
    return Settings(**values)


def read_allowed_hosts(typed: Iterable[str]) -> tuple[str, ...]:
    """The names of `--allow-host` as browsers send them. With a port, it stands in both ways."""
    allowed = []
    for word in _words(typed):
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


def _words(texts: Iterable[str]) -> list[str]:
    return " ".join(texts).replace(",", " ").split()


def _refuse_typos(environment: Iterable[str], known: list[str]) -> None:
    for variable in environment:
        name = variable.removeprefix(_PREFIX)
        if name != variable and name not in known:
            for near in get_close_matches(name.upper(), known, n=1, cutoff=0.8):
                raise Unreadable(f"{quote(variable)} is no setting; did you mean {_PREFIX}{near}?")


def _proxy(word: str, variable: str) -> str:
    try:
        return word if word == "*" else str(ipaddress.ip_network(word, strict=False))
    except ValueError:
        raise Unreadable(f"{variable} takes IP addresses or networks, not {quote(word)}") from None


def _number(text: str, variable: str) -> float:
    try:
        return int(text) if text.isdecimal() else float(text)
    except ValueError:
        raise Unreadable(f"{variable} must be a number, not {quote(text)}") from None

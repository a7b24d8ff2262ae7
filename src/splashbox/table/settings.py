"""What an operator may set about the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from splashbox.files.rule_files import RuleFile


@dataclass(frozen=True, kw_only=True)
class TableSettings:
    """Each number is described in docs/hosting.md."""

    max_name_length: int = 40
    max_room_events: int = 20_000
    bot_pause: float = 0.8
    own_bot_seconds: float = 10.0
    code_seconds: float = 600.0
    idle_seconds: float = 300.0

    own_bots: Mapping[str, str] = field(default_factory=dict)
    """The `mymodule:MyBot` behind each name by which a request may seat it."""
    offered: RuleFile | None = None
    """House rules for set-up to start from."""
    own_household: str | None = None
    """The digest of the key in the link that `splashbox play` prints."""
    lan_urls: Callable[[], Sequence[str]] = tuple
    """Gives the addresses by which other devices reach this table just now, the likeliest first."""

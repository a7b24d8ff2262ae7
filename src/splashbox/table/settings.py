"""What an operator may set about the table."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class TableSettings:
    """Each number is described in docs/hosting.md."""

    max_name_length: int = 40
    max_room_events: int = 20_000
    bot_pause: float = 0.8
    own_bot_seconds: float = 10.0
    code_seconds: float = 600.0
    idle_seconds: float = 300.0
    workers: int = min(os.cpu_count() or 1, 4)
    own_bots: Mapping[str, str] = field(default_factory=dict)
    """The `mymodule:MyBot` behind each name by which a request may seat it."""

"""Splashbox: Ice Fishing and Wobbly Pond, for families, game designers and researchers.

The names exported here, and `splashbox.envs`, are the public API. See docs/api.md.
"""

from splashbox.api import make_bot, nature, new_game, new_record
from splashbox.core.events import Event
from splashbox.core.parts.bots import Bot
from splashbox.core.position import Outcome, Position, summary
from splashbox.core.refusals import Illegal, Refusal, Unreadable
from splashbox.files.records import Record, parse_record, read_record
from splashbox.games import IceView, PondView

__version__ = "1.2.0"

__all__ = [
    "Bot",
    "Event",
    "IceView",
    "Illegal",
    "Outcome",
    "PondView",
    "Position",
    "Record",
    "Refusal",
    "Unreadable",
    "make_bot",
    "nature",
    "new_game",
    "new_record",
    "parse_record",
    "read_record",
    "summary",
]

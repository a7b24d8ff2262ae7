"""Who sits where. A name is a label; a seat belongs to a token."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from splashbox.core.bots import LEVELS
from splashbox.core.refusals import Unreadable, quote
from splashbox.core.values import read_word
from splashbox.table.denials import Denied
from splashbox.table.settings import TableSettings

_NO_TEXT = re.compile("[\0\ud800-\udfff]")


class Seat(NamedTuple):
    """One player. The host plays every seat that is neither a bot's nor remote."""

    name: str = ""
    colour: str | None = None
    picture: str | None = None
    bot: str | None = None
    remote: bool = False
    token: str | None = None
    """The digest of the guest's token, once a remote seat is taken."""

    @property
    def free(self) -> bool:
        """Whether a guest may take it."""
        return self.remote and self.token is None


def read_seat(player: Mapping[str, Any], settings: TableSettings) -> Seat:
    """A seat as a request describes it."""
    seat = Seat(**player)
    if len(seat.name) > settings.max_name_length:
        raise Denied("name-too-long", limit=settings.max_name_length)
    if found := _NO_TEXT.search(seat.name):
        raise Unreadable(f"a name cannot hold {quote(found[0])}")
    if seat.bot is None:
        return seat
    if seat.remote:
        raise Unreadable("a seat is either a bot's or remote, not both")
    if seat.bot in settings.own_bots:
        return seat
    return seat._replace(bot=read_word(seat.bot, "bot", [*LEVELS, *settings.own_bots]))

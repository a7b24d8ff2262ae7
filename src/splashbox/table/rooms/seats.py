"""Who sits where. A name is a label; a seat belongs to a token."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from splashbox.core.house_rules import FEWEST_PLAYERS, MOST_PLAYERS
from splashbox.core.parts.bots import LEVELS
from splashbox.core.refusals import Unreadable, quote, unreadable
from splashbox.core.values import fold, read_list, read_word
from splashbox.files.records import Record, RecordSeat
from splashbox.table.refusals import TableRefusal
from splashbox.table.settings import TableSettings

STAND_IN = "easy"
"""Moves for a bot that fails or is not on offer, and for the teacher after its script."""

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


class Seat(NamedTuple):
    """One player. The host plays every seat that is neither a bot's nor remote."""

    name: str = ""
    colour: str | None = None
    picture: str | None = None
    bot: str | None = None
    remote: bool = False
    token: str | None = None
    """The digest of the guest's token, once a remote seat is taken."""
    stand_ins: int = 0
    """How often the stand-in has moved for this seat's bot."""
    id: str | None = None
    """The lasting id of the person who sits here."""
    device: str | None = None
    """Which of the host's tablets plays the seat. It gives no rights."""
    took_over: bool = False
    """Whether this player carries on another's recorded game. The seat's help is not theirs."""

    @property
    def free(self) -> bool:
        """Whether a guest may take it."""
        return self.remote and self.token is None

    @property
    def recorded(self) -> RecordSeat:
        """What a record's header keeps of the seat, beside the name."""
        return RecordSeat(self.colour, self.picture, self.bot, self.id, self.stand_ins)


def seats_played(seats: Sequence[Seat], tokens: Collection[str], *, host: bool) -> list[int]:
    """The numbers of the seats that the holder of these tokens plays."""
    return [
        number
        for number, seat in enumerate(seats)
        if (seat.token in tokens if seat.remote else host and not seat.bot)
    ]


def recorded_seats(record: Record) -> tuple[Seat, ...]:
    """The seats that a record's header describes. An older record has only the names."""
    seats = record.seats or [RecordSeat()] * len(record.players)
    return tuple(
        Seat(name, seat.colour, seat.picture, seat.bot, stand_ins=seat.stand_ins, id=seat.id)
        for name, seat in zip(record.players, seats, strict=True)
    )


def continued_seat(recorded: Seat, player: Mapping[str, Any], settings: TableSettings) -> Seat:
    """A recorded seat, with the player who carries on in it. Somebody else gets only its looks."""
    if "help" in player:
        raise Unreadable('a record brings its own rules, so leave out "help"')
    is_same = (
        player.get("bot") == recorded.bot
        and fold(player.get("name", recorded.name)) == fold(recorded.name)
        and (recorded.id is None or player.get("id", recorded.id) == recorded.id)
    )
    newcomer = Seat(colour=recorded.colour, picture=recorded.picture, took_over=True)
    return read_seat({**(recorded if is_same else newcomer)._asdict(), **player}, settings)


def read_seats(players: Sequence[Mapping[str, Any]], settings: TableSettings) -> tuple[Seat, ...]:
    """The seats that a request describes."""
    read_list(players, "players", FEWEST_PLAYERS, MOST_PLAYERS)
    return tuple(read_seat(player, settings) for player in players)


def read_seat(player: Mapping[str, Any], settings: TableSettings) -> Seat:
    """One seat that a request describes."""
    seat = Seat(**{key: value for key, value in player.items() if key != "help"})
    check_name(seat.name, settings.max_name_length)
    if seat.bot is None:
        return seat._replace(stand_ins=0)
    if seat.remote:
        raise Unreadable("a seat is either a bot's or remote, not both")
    seat = seat._replace(id=None, device=None)
    if seat.bot in settings.own_bots:
        return seat
    return seat._replace(bot=read_word(seat.bot, "bot", [*LEVELS, *settings.own_bots]))


def check_name(name: str, longest: int) -> None:
    """Refuse a name that is too long, or that a database cannot store."""
    if len(name) > longest:
        raise TableRefusal("name-too-long", limit=longest)
    if found := _NOT_TEXT.search(name):
        raise unreadable("not-text", what="a name", value=quote(found[0]), key="name")

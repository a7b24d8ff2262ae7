"""Each seat's chance to win, if all play equally well."""

from math import exp, sqrt
from typing import NamedTuple

from splashbox.core.position import turns_left, win_shares
from splashbox.ice.bots.clever import plan_by_thumb
from splashbox.ice.bots.forecast import learned
from splashbox.ice.bots.race import Race, chance_to_catch, fish_a_hole, last_to_play, luck, pace
from splashbox.ice.bots.turns import MOST_CHOICES, empty_rod
from splashbox.ice.rules.position import IcePosition
from splashbox.ice.rules.state import fish_needed, floes_left, fresh_holes, unfished_holes

_HOLES_A_FLOE = 0.74
"""How many holes a player fishes for each floe that is hacked for the first time."""


class Odds(NamedTuple):
    """How an outlook turns into chances, as fitted by `benchmarks.ice_odds`."""

    sharpness: float
    """The log odds of a lead as large as one player's luck to come."""
    last_stretch: float
    """How many holes are still expected to be fished when the next fish could end the game."""
    forecast: float
    """How much of the forecast comes true."""
    pace: float
    """How fast players on one side fish, beside the usual pace."""


ODDS = Odds(sharpness=1.01, last_stretch=0.1, forecast=1.07, pace=0.94)


class Contest(NamedTuple):
    """The outlook of players who play against each other. All is counted in holes."""

    holes: list[float]
    """Each seat's points, with this turn's catches and any turn that it has in hand."""
    forecast: list[float]
    to_go: float
    """What each will still fish."""
    open_ended: bool
    """Whether a tub or the floes will end the game, and not a last round."""
    luck: float

    def chances(self, odds: Odds) -> tuple[float, ...]:
        """Each seat's expected share of the win."""
        to_go = self.to_go + (odds.last_stretch if self.open_ended else 1e-6)
        sharpness = odds.sharpness / sqrt(to_go * self.luck)
        totals = [
            has + odds.forecast * more for has, more in zip(self.holes, self.forecast, strict=True)
        ]
        strengths = [exp(sharpness * (total - max(totals))) for total in totals]
        return tuple(strength / sum(strengths) for strength in strengths)


class Teamwork(NamedTuple):
    """The outlook of players on one side."""

    position: IcePosition
    planned: IcePosition
    """The position at the end of this turn."""

    def chances(self, odds: Odds) -> tuple[float, ...]:
        """Their common chance to win, for each seat."""
        position, planned = self
        needed, left = fish_needed(position, 0), turns_left(position)
        chance = float(needed <= position.small_left + position.big_left)
        if left is not None:
            holes = (planned.emptied ^ position.emptied).bit_count()
            # A fresh hole is half the work of a fished one.
            prepared = min(fresh_holes(planned).bit_count(), left) / 2
            later = left * odds.pace * pace(position.setup) + prepared
            chance *= chance_to_catch(position, needed, holes + later)
        return (chance,) * position.players


def win_chances(position: IcePosition) -> tuple[float, ...]:
    """Each seat's expected share of the win."""
    if position.awaits is None:
        return win_shares(position)
    return outlook(position).chances(ODDS)


def outlook(position: IcePosition) -> Contest | Teamwork:
    """How things stand in a game that is not over, if the rest of this turn is played with care."""
    planned = empty_rod(position)
    if planned.awaits == "player" and planned.turns:
        planned = plan_by_thumb(planned, MOST_CHOICES).after
    return Teamwork(position, planned) if position.rules.together else _contest(position, planned)


def _contest(position: IcePosition, planned: IcePosition) -> Contest:
    players, seats, usual = position.players, range(position.players), pace(position.setup)
    race, mover = Race.at(position, learned()), last_to_play(position)
    fished = (planned.emptied ^ position.emptied).bit_count()
    holes = [has + fished * (seat == mover) for seat, has in enumerate(race.holes.tolist())]
    forecast = [0.0] * players
    if planned.awaits and len(planned.figures) == players:
        forecast = race.forecast([planned])[0].tolist()

    each = fish_a_hole(position)
    to_fill = min(max(fish_needed(position, s) / each - fished * (s == mover), 0) for s in seats)
    to_go = min(to_fill, unfished_holes(planned) / players, _HOLES_A_FLOE * floes_left(planned))
    left = turns_left(planned) if planned.awaits else 0
    open_ended = left is None or (not planned.ending and to_go < left * usual / players)
    if left is not None and not open_ended:
        to_go = left * usual / players
    for seat in seats if planned.awaits else ():
        if open_ended and not position.rules.finish_round:
            holes[seat] += min(to_go, usual) * ((mover - seat) % players) / players
        else:
            holes[seat] += usual * (seat > mover)
    return Contest(holes, forecast, to_go + fished / players, open_ended, luck(position))

"""Each seat's expected share of the win, by the score and by who is in danger on this disc."""

from random import Random

from splashbox.core.events import END
from splashbox.core.position import turns_left
from splashbox.pond.bots.dangers import next_splash, next_splash_clearing
from splashbox.pond.bots.options import Option, after, options
from splashbox.pond.bots.standing import Shares, standing
from splashbox.pond.material.events import Rest
from splashbox.pond.material.statics import lean_of, moment_of
from splashbox.pond.rules.moves import moving_pieces
from splashbox.pond.rules.position import PondPosition

_CLEARING_TURNS = 2  # Lifts are searched one by one, which is too slow to go any deeper.


def prospects(position: PondPosition, turns: int, rng: Random) -> Shares:
    """The shares while the disc is still, looking at the rest of this turn and so many more."""
    if position.awaits == "player":
        appraised = appraise(position, 1 if position.stock.clearing else turns, rng)
        return appraised[0][0] if appraised else prospects(position.apply(END), turns, rng)
    calm = standing(position)
    if position.awaits is None:
        return calm
    shares = list(calm)
    for step, danger in enumerate(_dangers(position, turns)):
        if danger:
            splashed = (position.turn + step) % position.players
            for seat, share in enumerate(standing(position, splashed)):
                shares[seat] += danger * (share - calm[seat])
    return tuple(shares)


def if_all_fall(moved: PondPosition) -> Shares:
    """The shares if the put or lift that was just made tips everything off."""
    return standing(moved.apply(Rest((), tuple(moving_pieces(moved)))))


def mixed(risk: float, bad: Shares, good: Shares) -> Shares:
    """The shares before a gamble."""
    return tuple([risk * b + (1 - risk) * g for b, g in zip(bad, good, strict=True)])


def appraise(position: PondPosition, turns: int, rng: Random) -> list[tuple[Shares, Option]]:
    """The player's options with their prospects, best first."""
    weighed = options(position, rng)
    if not weighed:
        return []
    ruin = if_all_fall(position.apply(weighed[0].event))
    appraised = []
    for option in sorted(weighed, key=lambda option: abs(option.lean)):  # This breaks ties.
        if option.risk == 1:
            dry = ruin
        elif (still := after(position, option.event)).move.task == "rescue":
            dry = standing(still)  # To search every order of several rescues would take minutes.
        else:
            dry = prospects(still, turns, rng)
        appraised.append((mixed(option.risk, ruin, dry), option))
    return sorted(appraised, key=lambda pair: -round(pair[0][position.turn], 6))


def _dangers(position: PondPosition, turns: int) -> list[float]:
    """Each player's chance of the next splash, counted from the one who is about to roll."""
    left = turns_left(position)
    turns = turns if left is None else min(turns, left)
    if position.stock.clearing:
        return next_splash_clearing(position, min(turns, _CLEARING_TURNS))
    rules, piles = position.rules, position.stock.piles
    first = position.turn % len(piles)
    piles = (*piles[first:], *piles[:first])
    lean = lean_of(moment_of(position.poses), rules.stiffness)
    return next_splash(lean, piles, position.players, rules.stiffness, turns, rules.together)

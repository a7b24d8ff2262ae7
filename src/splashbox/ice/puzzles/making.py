"""Fresh puzzles on the ice. Things are strewn by a recipe until they bring the stage's idea."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from splashbox.core.events import END, Event, Json
from splashbox.core.parts.puzzles import Puzzle
from splashbox.core.position import ROLL
from splashbox.ice.material.board import Holes, each
from splashbox.ice.material.events import Action, Roll, Verb
from splashbox.ice.material.house_rules import IceRules
from splashbox.ice.material.setup import set_up
from splashbox.ice.puzzles.search import Search
from splashbox.ice.rules.moves import PAID_VERBS, obstacles
from splashbox.ice.rules.position import IcePosition, freeze
from splashbox.ice.rules.state import empty_floes, untouched

Draft = Puzzle[IcePosition]
"""A puzzle with no scene yet, whose solution is only its rolls."""

_SMALL_SEAS = (
    ("AABBB", "AACCB", "DDDCC"),
    ("AABCC", "ABBBC", "DDDEE"),
    ("AABBB", "AACCB", "DDCEE", "DDCEE"),
)
_LARGE_SEAS = (
    ("AABBCC", "AABBCC", "DDEEFF", "DDEEFF"),
    ("AAABBB", "ACCDDB", "ECCDDF", "EEEFFF"),
    ("AABBBC", "AADBCC", "EDDDFC", "EEEFFF"),
    ("AABCCD", "AABCDD", "EBBFGD", "EEFFGG"),
)
_CALM = "calm 0"
_SCENE_FACE = "any 6"
_MOST_LUCK_AT_THE_END = 0.02
_MOST_GREED_AT_THE_END = 0.25


class Recipe(NamedTuple):
    """A goal and its size, the dice, and how many things lie about."""

    goal: Literal["stand", "fish", "floes"]
    size: int
    white: tuple[str, ...]
    """The white face of each roll."""
    weather: str = _CALM
    """The blue face of the first roll."""
    water: int = 0
    open: int = 0
    frozen: int = 0
    friend_in_the_way: bool = False


RECIPES: dict[int, tuple[Recipe, ...]] = {
    1: (
        Recipe("stand", 1, ("move 1",)),
        Recipe("stand", 1, ("move 2",)),
        Recipe("stand", 1, ("move 3",)),
    ),
    2: (
        Recipe("stand", 1, ("move 3",), water=1),
        Recipe("stand", 1, ("move 3",), friend_in_the_way=True),
        Recipe("stand", 1, ("move 4",), water=1),
        Recipe("stand", 1, ("move 4",), water=1, friend_in_the_way=True),
        Recipe("stand", 1, ("move 5",), water=1, friend_in_the_way=True),
        Recipe("stand", 1, ("move 5",), water=2),
        Recipe("stand", 1, ("move 6",), water=2),
    ),
    3: (
        Recipe("fish", 1, ("any 2",)),
        Recipe("floes", 2, ("any 3",)),
        Recipe("fish", 2, ("any 3",), open=1),
        Recipe("fish", 2, ("any 3",), open=2),
        Recipe("floes", 3, ("any 4",)),
        Recipe("fish", 3, ("any 5",), open=1),
        Recipe("fish", 3, ("any 5",), open=2),
    ),
    4: (
        Recipe("fish", 1, ("fish 1",), "crystal 0", frozen=2),
        Recipe("stand", 1, ("move 3",), "drop 0", water=2),
        Recipe("fish", 2, ("any 3",), "crystal 0", open=1, frozen=2),
        Recipe("stand", 1, ("move 4",), "drop 0", water=2),
        Recipe("floes", 2, ("any 4",), "drop 0", water=2),
        Recipe("fish", 3, ("any 4",), "crystal 0", open=2, frozen=2),
        Recipe("stand", 1, ("move 5",), "drop 0", water=3),
    ),
    5: (
        Recipe("stand", 2, ("move 3", "move 3")),
        Recipe("fish", 2, ("any 3", "fish 2")),
        Recipe("floes", 3, ("any 2", "any 3")),
    ),
}
"""By stage, the easiest first. Two rolls with weather would take a tablet too long to make."""


def make(stage: int, recipe: Recipe, rng: Random) -> Puzzle[IcePosition]:
    """A puzzle that follows a recipe, with its scene and its solution."""
    while True:
        draft = _strew(recipe, rng.choice(_SMALL_SEAS if stage == 1 else _LARGE_SEAS), rng)
        solution = Search(draft).way(draft.start)
        if solution and all(check(draft, recipe) for check in _CHECKS[stage]):
            scene = _Scene(draft.start)
            return Puzzle(tuple(scene.events), scene.position, draft.goal, tuple(solution), stage)


def _strew(recipe: Recipe, sea: tuple[str, ...], rng: Random) -> Draft:
    """Put the figures, the things and the goal anywhere."""
    sea = _mirrored(sea, rng)
    weathers = {_CALM, recipe.weather}
    weathers |= {"drop 0"} if recipe.water else set()
    weathers |= {"crystal 0"} if recipe.frozen else set()
    blue = tuple(sorted(weathers)) if len(weathers) > 1 else ()
    white = tuple(sorted({*recipe.white, _SCENE_FACE}))
    # No drop or crystal is spare, so the weather offers only to clear the way.
    rules = IceRules(
        board=sea,
        white=white,
        blue=blue,
        drops=recipe.water,
        crystals=recipe.frozen,
        reach="figure",
        together=True,
    )
    start = freeze(untouched(set_up(rules, 2)))
    board = start.setup.board
    for _ in range(start.players):
        start = start.apply(rng.choice(start.legal()))

    floes = [letter for letter, floe in board.floes.items() if floe & empty_floes(start)]
    thawed = sum(board.floes[letter] for letter in rng.sample(floes, recipe.water))
    free = list(each(board.all & ~(start.taken | thawed)))
    rng.shuffle(free)
    holes = free[: recipe.open + recipe.frozen]
    start = start.changed(
        thawed=thawed,
        hacked=sum(holes),
        frozen=sum(holes[: recipe.frozen]),
        broken=sum({board.floe_of[hole] for hole in holes}),
    )
    rolls = tuple(map(Roll, recipe.white, (recipe.weather, _CALM) if blue else (None, None)))
    goal: Json = {"fish": recipe.size}
    if recipe.goal == "stand":
        if recipe.weather == _CALM and (recipe.water or recipe.friend_in_the_way):
            detours = _detours(start.apply(rolls[0]))
            free = [hole for hole in free if hole & detours] or free
        goal = {"stand": board.names(sum(free[-recipe.size :]))}
    elif recipe.goal == "floes":
        dry = [letter for letter, floe in board.floes.items() if not floe & thawed]
        goal = {"floes": sorted(rng.sample(dry, recipe.size))}
    return Puzzle((), start, goal, rolls)


def _detours(rolled: IcePosition) -> Holes:
    """The holes that take all the pips to reach, and would take fewer with nothing in the way."""
    around = rolled.setup.board.around
    walked = flown = rolled.figures[0]
    for _ in range(rolled.pips - 1):
        walked, flown = walked | around(walked) & ~obstacles(rolled), around(flown)
    return around(walked) & flown & ~(walked | obstacles(rolled))


def _mirrored(sea: tuple[str, ...], rng: Random) -> tuple[str, ...]:
    across, down = rng.choice((1, -1)), rng.choice((1, -1))
    return tuple(row[::across] for row in sea[::down])


# What a solvable draft must be like to bring its stage's idea.


def _is_solvable(draft: Draft, position: IcePosition) -> bool:
    return Search(draft).way(position) is not None


def _rolled(draft: Draft) -> IcePosition:
    return draft.start.apply(draft.rolls[0])


def _has_pips_to_spare(draft: Draft, **changes: object) -> bool:
    """Whether the first roll could do with a pip less, once some facts are changed."""
    rolled = _rolled(draft)
    return _is_solvable(draft, rolled.changed(pips=rolled.pips - 1, **changes))


def _needs_every_pip(draft: Draft, _: Recipe) -> bool:
    return not _has_pips_to_spare(draft)


def _everything_is_in_the_way(draft: Draft, recipe: Recipe) -> bool:
    """Without any one of the thawed floes, or the friend, the way would be shorter."""
    start = draft.start
    water = [floe for floe in start.setup.board.floes.values() if floe & start.thawed]
    if recipe.friend_in_the_way and not _has_pips_to_spare(draft, taken=start.figures[0]):
        return False
    return all(_has_pips_to_spare(draft, thawed=start.thawed ^ floe) for floe in water)


def _needs_every_open_hole(draft: Draft, _: Recipe) -> bool:
    start = draft.start
    return not any(
        _is_solvable(draft, start.changed(hacked=start.hacked ^ hole))
        for hole in each(start.hacked ^ start.frozen)
    )


def _needs_one_change_of_weather(draft: Draft, _: Recipe) -> bool:
    """Of the changes that the first roll offers, exactly one leads to the goal."""
    rolled = _rolled(draft)
    changes = [event for event in rolled.legal() if event.do in ("refreeze", "reopen")]
    good = [change for change in changes if _is_solvable(draft, rolled.apply(change))]
    return len(good) == 1 and not _is_solvable(draft, rolled.changed(weather="calm"))


def _needs_both_figures(draft: Draft, _: Recipe) -> bool:
    """The first roll alone is too little, and the way to the goal uses every pip of both."""
    way = Search(draft).way(draft.start) or ()
    pips = sum(draft.start.apply(roll).pips for roll in draft.rolls)
    spent = sum(event.do in PAID_VERBS["any"] for event in way)
    return spent == pips and not _is_solvable(replace(draft, solution=draft.rolls[:1]), draft.start)


def _needs_thinking_ahead(draft: Draft, _: Recipe) -> bool:
    search = Search(draft)
    return search.greed() <= _MOST_GREED_AT_THE_END and search.luck() <= _MOST_LUCK_AT_THE_END


_CHECKS: dict[int, Sequence[Callable[[Draft, Recipe], bool]]] = {
    1: [_needs_every_pip],
    2: [_needs_every_pip, _everything_is_in_the_way],
    3: [_needs_every_pip, _needs_every_open_hole],
    4: [_needs_every_pip, _needs_one_change_of_weather, _needs_every_open_hole],
    5: [_needs_both_figures, _needs_every_pip, _needs_thinking_ahead],
}


class _Scene:
    """Legal events that lead to a draft's start. The first figure does all the work."""

    def __init__(self, wanted: IcePosition) -> None:
        self.events: list[Event] = []
        self.position = freeze(untouched(wanted.setup))
        self._board = board = wanted.setup.board
        for figure in wanted.figures:
            self._play(Action("start", board.name[figure]))
        for hole in each(wanted.hacked):
            self._walk_to(board.touching[hole])
            self._pay("hack", hole)
        self._walk_to(wanted.figures[0])
        self._end_round()
        for name in board.names(wanted.frozen):
            self._change_weather("crystal 0", Action("freeze", name))
        for letter, floe in board.floes.items():
            if floe & wanted.thawed:
                self._change_weather("drop 0", Action("thaw", letter))
        self._end_round()

    def _play(self, event: Event) -> None:
        self.position = self.position.apply(event)
        self.events.append(event)

    def _roll(self, blue: str = _CALM) -> None:
        self._play(Roll(_SCENE_FACE, blue if self.position.rules.blue else None))

    def _end_round(self) -> None:
        while self.position.awaits != ROLL or self.position.turn:
            if self.position.awaits == ROLL:
                self._roll()
            self._play(END)

    def _change_weather(self, blue: str, change: Action) -> None:
        self._roll(blue)
        self._play(change)
        self._play(END)

    def _pay(self, verb: Verb, hole: Holes) -> None:
        if not self.position.pips:
            self._end_round()
            self._roll()
        self._play(Action(verb, self._board.name[hole]))

    def _walk_to(self, holes: Holes) -> None:
        here, friend = self.position.figures
        rings = [holes & ~friend]
        while not rings[-1] & here:
            rings.append(self._board.around(rings[-1]) & ~friend)
        for ring in reversed(rings[:-1]):
            here = next(each(self._board.touching[here] & ring))
            self._pay("step", here)

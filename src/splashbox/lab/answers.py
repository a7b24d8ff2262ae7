"""The report's first screen: four questions that a publisher asks, answered in plain words."""

from collections.abc import Sequence
from typing import NamedTuple

from splashbox.lab import luck
from splashbox.lab.comparison import Change
from splashbox.lab.estimates import LEVEL
from splashbox.lab.rule_sets import LETTERS
from splashbox.lab.study import Study
from splashbox.lab.tables import amount, brief, shown
from splashbox.lab.tally import TURNS, WITHIN

_MOST_LINES = 3
_FEW_GAMES_MARGIN = 0.1


class Answer(NamedTuple):
    """A question, its answer in a few words, and the figures behind that."""

    question: str
    verdict: str
    lines: list[str]


class _Finding(NamedTuple):
    verdict: str
    detail: str


def answers(studies: Sequence[Study], changes: Sequence[Change] | None) -> list[Answer]:
    """Is it fair, how long does it take, how much is luck, and what differs."""
    lengths = sorted(study.minutes() for study in studies)
    shortest, longest = brief(lengths[0]), brief(lengths[-1])
    minutes = f"About {shortest}" if shortest == longest else f"{shortest} to {longest}"
    timed = _answer("How long does it take?", [*map(_length, studies)])
    return [
        _answer("Is it fair?", [*map(_fairness, studies)]),
        timed._replace(verdict=f"{minutes} minutes"),
        _answer("How much is luck?", [*map(_luck, studies[:_MOST_LINES])], len(studies)),
        _from_classic(studies) if changes is None else _differences(studies, changes),
    ]


def _answer(question: str, findings: Sequence[_Finding], rule_sets: int = 0) -> Answer:
    verdicts = {finding.verdict for finding in findings}
    verdict = verdicts.pop() if len(verdicts) == 1 else "It depends on the rules"
    lines = _lettered([finding.detail for finding in findings])
    if rule_sets > len(findings):
        lines[-1] += " The other rule sets were not tried for luck."
    return Answer(question, verdict, _first_few(lines))


def _lettered(lines: Sequence[str]) -> list[str]:
    lettered = [f"{letter}: {line}" for letter, line in zip(LETTERS, lines, strict=False)]
    return lettered if len(lines) > 1 else list(lines)


def _first_few(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    return [*lines[: _MOST_LINES - 1], f"{len(lines) - _MOST_LINES + 1} more follow below."]


def _fairness(study: Study) -> _Finding:
    tally = study.tally
    if tally.unfinished == tally.games:
        return _Finding("Not known", "No game was finished.")
    if tally.rules.together:
        return _Finding("All are on one side", f"They win {tally.wins('seats')[0].value:.0%}.")
    seat, p = tally.luckiest_seat()
    best, even = tally.wins("seats")[seat], 1 / tally.players
    who = ("first", "second", "third", "fourth")[seat]
    detail = f"The {who} to play wins most: {best.value:.0%}, where {even:.0%} is even."
    if p < LEVEL:
        return _Finding("Not quite: the seat matters", detail)
    unsure = best.high - best.value > _FEW_GAMES_MARGIN
    return _Finding("Too few games to tell" if unsure else "Yes, within chance", detail)


def _length(study: Study) -> _Finding:
    usual = f"8 games in 10 take {brief(study.minutes(0.1))} to {brief(study.minutes(0.9))} minutes"
    if WITHIN in study.tally.ratios:
        share = study.tally.ratios[WITHIN].value
        return _Finding("", f"{usual}, and {share:.0%} end within {study.within:g}.")
    return _Finding("", f"{usual}, at {study.turn_seconds:g} seconds a turn.")


def _luck(study: Study) -> _Finding:
    shares = luck.child_and_adult(study)
    if not shares:
        return _Finding("Not known", "The bots that would tell did not finish a game.")
    child, adult = shares
    games = f"of {luck.side_games(study)} games"
    if study.tally.rules.together:
        detail = f"Childlike bots win {child.value:.0%} {games}, careful ones {adult.value:.0%}."
    else:
        detail = f"A childlike bot beats a careful one in {child.value:.0%} {games}."
    if child.high - child.low > 3 * _FEW_GAMES_MARGIN:
        return _Finding("Too few games to tell", detail)
    gap = adult.value - child.value
    verdict = "Mostly luck" if gap < 0.2 else "Luck and skill" if gap < 0.5 else "Mostly skill"
    return _Finding(verdict, detail)


def _from_classic(studies: Sequence[Study]) -> Answer:
    lines = [f"{shown('; '.join(s.rule_set.changes)) or 'The classic rules'}." for s in studies]
    count = len({change.partition(" ")[0] for s in studies for change in s.rule_set.changes})
    verdict = f"{count} rule{'s' * (count > 1)}" if count else "Nothing"
    return Answer("What differs from the classic game?", verdict, _first_few(_lettered(lines)))


def _differences(studies: Sequence[Study], changes: Sequence[Change]) -> Answer:
    lines = []
    for index, letter in enumerate(LETTERS[1 : len(studies)], start=1):
        found = [c for c in changes if c.rule_set == index and c.exceeds_chance]
        found.sort(key=lambda change: (change.measure != TURNS, change.p))
        told = [_told(change) for change in found[:2]] + [f"{len(found) - 2} more"] * (
            len(found) > 2
        )
        lines.append(f"{letter}: {'; '.join(told) or 'nothing that chance does not explain'}.")
    count = len({change.measure for change in changes if change.exceeds_chance})
    verdict = f"{count} figure{'s' * (count > 1)}, beyond chance" if count else "Nothing clear"
    return Answer("What differs from A?", verdict, _first_few(lines))


def _told(change: Change) -> str:
    measure = change.measure
    if measure == TURNS and change.before:
        ratio = change.after / change.before - 1
        return f"games are {abs(ratio):.0%} {'longer' if ratio > 0 else 'shorter'}"
    before, after = amount(measure, change.before), amount(measure, change.after)
    wins = " wins" * (measure.topic in ("bots", "seats"))
    return f"{shown(measure.label)}{wins}: {after}, not {before}"

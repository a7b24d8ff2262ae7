"""The report's first screen: four questions that a publisher asks, answered in plain words."""

from collections.abc import Sequence
from typing import NamedTuple

from splashbox.lab.reports.tables import (
    TOO_FEW,
    Finding,
    amount,
    brief,
    label_of,
    on_fairness,
    shown,
)
from splashbox.lab.rule_sets import LETTERS
from splashbox.lab.statistics import luck
from splashbox.lab.statistics.comparison import Change
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import TURNS, WITHIN

_MOST_LINES = 3
_WIDEST_SKILL_INTERVAL = 0.6
_NEARLY_ALWAYS = 0.9


class Answer(NamedTuple):
    """A question, its answer in a few words, and the statistics behind that."""

    question: str
    verdict: str
    lines: list[str]


def answers(studies: Sequence[Study], changes: Sequence[Change] | None) -> list[Answer]:
    """Is it fair, how long does it take, how much is luck, and what differs."""
    return [
        _answer("Is it fair?", [on_fairness(study.tally) for study in studies]),
        _how_long(studies),
        _how_much_luck(studies),
        _from_classic(studies) if changes is None else _differences(studies, changes),
    ]


def _answer(question: str, findings: Sequence[Finding]) -> Answer:
    if len({finding.verdict for finding in findings}) == 1:
        verdict, lines = findings[0].verdict, [finding.detail for finding in findings]
    else:
        verdict = "It depends on the rules"
        lines = [*map(str, findings)]
    return Answer(question, verdict, _first_few(_lettered(lines)))


def _lettered(lines: Sequence[str]) -> list[str]:
    lettered = [f"{letter}: {line}" for letter, line in zip(LETTERS, lines, strict=False)]
    return lettered if len(lines) > 1 else list(lines)


def _first_few(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    return [*lines[: _MOST_LINES - 1], f"{len(lines) - _MOST_LINES + 1} more follow below."]


def _listed(items: Sequence[str], most: int) -> str:
    more = [f"{len(items) - most} more"] if len(items) > most else []
    return "; ".join([*items[:most], *more])


def _how_long(studies: Sequence[Study]) -> Answer:
    medians = [study.minutes() for study in studies]
    shortest, longest = brief(min(medians)), brief(max(medians))
    minutes = f"About {shortest}" if shortest == longest else f"{shortest} to {longest}"
    lines = _first_few(_lettered([*map(_length, studies)]))
    return Answer("How long does it take?", f"{minutes} minutes", lines)


def _length(study: Study) -> str:
    usual = f"8 games in 10 take {brief(study.minutes(0.1))} to {brief(study.minutes(0.9))} minutes"
    if study.within is None:
        return f"{usual}, at {study.turn_seconds:g} seconds a turn."
    return f"{usual}, and {study.tally.ratios[WITHIN].value:.0%} end within {study.within:g}."


def _how_much_luck(studies: Sequence[Study]) -> Answer:
    answer = _answer("How much is luck?", [*map(_luck, studies[:_MOST_LINES])])
    if len(studies) > _MOST_LINES:
        answer.lines[-1] += " The other rule sets were not tried for luck."
    return answer


def _luck(study: Study) -> Finding:
    shares = luck.child_and_adult(study)
    if not shares:
        return Finding("Not known", "The bots that would tell did not finish a game.")
    child, adult = shares
    games, together = f"of {luck.side_games(study)} games", study.tally.rules.together
    if together:
        detail = f"Childlike bots win {child.value:.0%} {games}, careful ones {adult.value:.0%}."
    else:
        detail = f"A childlike bot beats a careful one in {child.value:.0%} {games}."
    if together and child.low > _NEARLY_ALWAYS:
        return Finding("Nearly always won", detail)
    # Together, skill is the share of the children's losses that care avoids. Against each other,
    # it is the share of the child's even half that the adult takes.
    at_stake, gained = (
        (1 - child.value, adult.value - child.value) if together else (0.5, adult.value - 0.5)
    )
    if child.high - child.low > _WIDEST_SKILL_INTERVAL * at_stake:
        return Finding(TOO_FEW, detail)
    skill = gained / at_stake
    verdict = "Mostly luck" if skill < 0.2 else "Luck and skill" if skill < 0.5 else "Mostly skill"
    return Finding(verdict, detail)


def _from_classic(studies: Sequence[Study]) -> Answer:
    changed = [study.rule_set.changes for study in studies]
    lines = [f"{_listed([*map(shown, each)], 4) or 'The classic rules'}." for each in changed]
    count = len({change.partition(" ")[0] for each in changed for change in each})
    verdict = f"{count} rule{'s' * (count > 1)}" if count else "Nothing"
    return Answer("What differs from the classic game?", verdict, _first_few(_lettered(lines)))


def _differences(studies: Sequence[Study], changes: Sequence[Change]) -> Answer:
    lines = []
    for index, letter in enumerate(LETTERS[1 : len(studies)], start=1):
        found = [c for c in changes if c.rule_set == index and c.exceeds_chance]
        found.sort(key=lambda change: (change.measure != TURNS, change.p))
        told = _listed([*map(_told, found)], 2)
        lines.append(f"{letter}: {told or 'nothing that chance does not explain'}.")
    count = len({change.measure for change in changes if change.exceeds_chance})
    verdict = f"{count} statistic{'s' * (count > 1)}, beyond chance" if count else "Nothing clear"
    return Answer("What differs from A?", verdict, _first_few(lines))


def _told(change: Change) -> str:
    measure = change.measure
    if measure == TURNS and change.before:
        ratio = change.after / change.before - 1
        return f"games are {abs(ratio):.0%} {'longer' if ratio > 0 else 'shorter'}"
    before, after = amount(measure, change.before), amount(measure, change.after)
    return f"{label_of(measure)}: {after}, not {before}"

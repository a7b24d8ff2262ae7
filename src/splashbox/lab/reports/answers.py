"""A report's first screen: the questions that an editor asks, answered in plain words."""

from collections.abc import Sequence
from typing import NamedTuple

from splashbox.lab.reports import tables
from splashbox.lab.reports.tables import (
    TOO_FEW,
    Finding,
    Table,
    brief,
    counted,
    label_of,
    name_of,
    percent,
    shown,
)
from splashbox.lab.statistics.comparison import Change
from splashbox.lab.statistics.fairness import fairness
from splashbox.lab.statistics.ranking import IN_TIME, Candidate, Ranking
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import RARE, TURNS

_WIDEST_SKILL_INTERVAL = 0.6
_NEARLY_ALWAYS = 0.9
_NOTICEABLE = 0.03
"""A smaller change in the share of a hardship is left to the details."""
_PLAYED = "The games that were played"
_NO_WHOLE_GAME = "No game was played to its end."


class Answer(NamedTuple):
    """A question, its answer in a few words, and the statistics behind that."""

    question: str
    verdict: str
    lines: list[str]


class Summary(NamedTuple):
    """What the terminal and the report both say first, and the studies behind it, in order."""

    title: str
    method: str
    answers: list[Answer]
    tables: list[Table]
    studies: list[Study]
    differences: dict[Study, Table] = {}  # noqa: RUF012 (it is never changed)
    best: Study | None = None


def of_study(study: Study) -> Summary:
    """The answers about one rule set."""
    return Summary(tables.title(study), tables.method(study), _about(study), [], [study])


def of_comparison(studies: Sequence[Study], changes: Sequence[Change], ranked: Ranking) -> Summary:
    """Which rule set is best, what a child would notice, and a row for each."""
    played = studies[0].tally.games  # It is 0 if Ctrl-C came before the first game ended.
    return Summary(
        f"{studies[0].rule_set.game.title}: {len(studies)} rule sets compared",
        tables.method_of_comparison(studies),
        [_best(ranked), _noticed(studies, changes, ranked.best)] if played else [],
        [tables.overview(ranked.studies, ranked.best.studies)] if played else [],
        ranked.studies,
        tables.change_tables(studies, changes),
        ranked.best.studies[0],
    )


def of_playtests(groups: Sequence[Study], simulations: Sequence[Study]) -> Summary:
    """The answers about the first group, or the first that was simulated, and a row for each."""
    studies = most_telling_first(groups)
    scripted = [group for group in groups if group.is_scripted]
    if not studies:
        overview = [tables.overview(simulations)] if simulations else []
        method = f"{tables.set_aside(scripted)} No other game was played."
        return Summary(_PLAYED, method, [], overview, [*simulations])
    pairs = [(real, bots) for real in studies for bots in simulations if real.is_like(bots)]
    first = pairs[0][0] if pairs else studies[0]
    if len(groups) + len(simulations) == 1:
        return of_study(first)
    method = f"The answers are about {name_of(first)}: {counted(first.tally.games, 'game')}."
    if scripted:
        method += f" {tables.set_aside(scripted)}"
    fair, length, worst, luck = _about(first)
    return Summary(
        tables.title(first) if pairs else _PLAYED,
        method,
        [_held(*pairs[0]), fair, worst] if pairs else [fair, length, worst, luck],
        [*(tables.beside(*pair) for pair in pairs), tables.overview([*studies, *simulations])],
        [*studies, *simulations],
    )


def most_telling_first(groups: Sequence[Study]) -> list[Study]:
    """People's games come first. Tutorials and puzzles are left out."""
    return sorted(
        [group for group in groups if not group.is_scripted],
        key=lambda group: (group.kind != "people", group.kind == "robots", -group.tally.games),
    )


def _about(study: Study) -> list[Answer]:
    findings = {
        "Is it fair?": tables.on_fairness(study.tally),
        "How long does it take?": _length(study),
        "What is worst for a child?": _worst(study),
        "How much is luck?": on_luck(study),
    }
    return [Answer(question, verdict, [detail]) for question, (verdict, detail) in findings.items()]


def _length(study: Study) -> Finding:
    if not study.tally.whole:
        return Finding("Not known", _NO_WHOLE_GAME)
    usual = f"8 games in 10 take {tables.usual(study.minutes)} minutes, {tables.pace(study)}"
    if in_time := study.in_time():
        usual += f", and {percent(in_time.value)} end within {study.within:g}"
    return Finding(f"About {brief(study.minutes())} minutes", f"{usual}.")


def _worst(study: Study) -> Finding:
    hardships = study.tally.hardships()
    if not (worst := study.tally.worst()):
        looked_for = "; ".join(hardship.measure.label for hardship in hardships)
        detail = f"We looked for these: {looked_for}." if hardships else _NO_WHOLE_GAME
        return Finding("Nothing was seen", detail)
    share, low, high = map(percent, worst.share)
    return Finding(
        worst.measure.label.capitalize(), f"That happens in {share} of games ({low} to {high})."
    )


def on_luck(study: Study) -> Finding:
    """Whether luck or skill decides.

    In a contest, skill is the part of an even share that the childlike bot fails to win. In a game
    together, it is the part of the childlike bots' losses that careful bots avoid.
    """
    if not study.luck:
        return Finding("Not known", "Luck was not measured, or its games did not finish.")
    (child, adult, games), players = study.luck, study.tally.players
    of_games = f"{percent(child.value)} of {counted(games, 'game')}"
    if study.tally.rules.together:
        detail = f"{players} childlike bots win {of_games}, careful ones {percent(adult.value)}."
        if child.low > _NEARLY_ALWAYS:
            return Finding("Nearly always won", detail)
        at_stake, gained = 1 - child.value, adult.value - child.value
    else:
        rivals = "a careful one" if players == 2 else f"{players - 1} careful ones"
        at_stake, gained = 1 / players, 1 / players - child.value
        detail = f"A childlike bot beats {rivals} in {of_games}. By luck alone: {at_stake:.0%}."
    if child.high - child.low > _WIDEST_SKILL_INTERVAL * at_stake:
        return Finding(TOO_FEW, detail)
    skill = gained / at_stake
    verdict = "Mostly luck" if skill < 0.2 else "Luck and skill" if skill < 0.5 else "Mostly skill"
    return Finding(verdict, detail)


def _best(ranked: Ranking) -> Answer:
    best, within = ranked.best, ranked.best.studies[0].within
    question = "Which is fairest, and kindest to a child?"
    lines = [_its_worst(best), _its_fairness(best)]
    if within is not None:
        question = f"Which best fits {within:g} minutes, and is fair and kind to a child?"
        lines.insert(0, _its_time(best, within))
    if changed := best.studies[0].rule_set.changes_from(best.studies[0].tally.game.classic):
        lines.append(f"It changes these classic rules: {', '.join(changed)}.")
    if ranked.rivals:
        rivals = _listed([shown(rival.name) for rival in ranked.rivals], most=2)
        lines.append(f"These games cannot tell it from {rivals}.")
    verdict = shown(best.name)
    if best.in_time.high < IN_TIME:
        verdict = f"None is short enough. The nearest is {verdict}"
    elif best.fair is False or best.hardship.low > 1:
        verdict = f"None does it all. The nearest is {verdict}"
    elif ranked.rivals:
        verdict = f"Too close to call, but {verdict} leads"
    return Answer(question, verdict, lines)


def _its_time(best: Candidate, within: float) -> str:
    share, low, high = best.in_time
    line = f"{percent(share)} of its games end within {within:g} minutes."
    if len(best.studies) > 1:
        slowest = max(best.studies, key=lambda s: (s.minutes(IN_TIME), s.tally.players))
        line = f"With {slowest.tally.players} players, who take longest, {line}"
    if low < IN_TIME < high:
        line += f" The aim is {IN_TIME:.0%}, and only more games can tell whether it is met."
    return line


def _its_fairness(best: Candidate) -> str:
    """The words for the number of players with which it is least fair."""

    def doubt(study: Study) -> tuple[bool, ...]:
        fair, _, is_real = fairness(study.tally)
        return fair is False, fair is None, is_real

    study = max(best.studies, key=doubt)
    verdict, detail = tables.on_fairness(study.tally)
    if verdict == TOO_FEW:
        verdict += " whether it is fair"
    if len(best.studies) > 1 and any(doubt(study)):
        verdict += f" for {study.tally.players} players"
    return f"{verdict}. {detail}"


def _its_worst(best: Candidate) -> str:
    hardships = best.hardships
    if not hardships:
        return "Nothing was seen that is hard on a child."
    common = [hardship for hardship in hardships if hardship.weight.value > 1]
    told = [f"{m.label} in {percent(share.value)}" for m, share in common or hardships[:1]]
    how = "rare" if hardships[0].share.value <= RARE else "bearable"
    opening = "It can be hard on a child" if common else f"Its worst for a child is {how}"
    return f"{opening}: {', and '.join(told)} of games."


def _noticed(studies: Sequence[Study], changes: Sequence[Change], best: Candidate) -> Answer:
    """What differs: the hardships that rise, those that fall, fairness, and then the length."""
    # Differences between numbers of players are told only when no rules were compared.
    players = [study.tally.players for study in studies]
    of_rules = [change for change in changes if players[change.rule_set] == players[change.against]]
    clear = [change for change in of_rules or changes if change.exceeds_chance]
    hard = [c for c in clear if c.measure.is_hardship and abs(c.by.value) >= _NOTICEABLE]
    hard.sort(key=lambda change: (change.by.value < 0, -abs(change.by.value)))
    findings = []
    for measure in dict.fromkeys(change.measure for change in hard):
        alike = [change for change in hard if change.measure == measure]
        findings.append(_hardship_changed(studies, alike))
    if unfair := [_called(study) for study in studies if fairness(study.tally).fair is False]:
        findings.append(Finding("Some rules are not fair", f"Not fair: {_listed(unfair)}."))
    if lengths := [change for change in clear if change.measure == TURNS and change.before]:
        told = max(lengths, key=lambda c: (studies[c.rule_set] in best.studies, abs(c.by.value)))
        ratio = told.after / told.before - 1
        how = "longer" if ratio > 0 else "shorter"
        study, other = _called(studies[told.rule_set]), _called(studies[told.against])
        line = f"Under {study}, games are {abs(ratio):.0%} {how} than under {other}."
        findings.append(Finding(f"Games are {how}", line))
    if not findings and changes:
        others = _listed([*dict.fromkeys(label_of(change.measure) for change in clear)])
        line = f"Only these differ by more than chance: {others}."
        findings.append(
            Finding("Nothing clear", line if clear else "No difference exceeds chance.")
        )
    lines = [finding.detail for finding in findings]
    if len({study.tally.rules.together for study in studies}) > 1:
        lines.append("A game played together is not tested against a contest.")
    verdict = findings[0].verdict if findings else "Nothing was tested"
    return Answer("What would a child notice?", verdict, lines)


def _hardship_changed(studies: Sequence[Study], alike: Sequence[Change]) -> Finding:
    """`alike` are the changes of one hardship: rises before falls, and the largest first."""
    rises = [change for change in alike if change.by.value > 0]
    change, *others = rises or alike
    study, label = studies[change.rule_set], change.measure.label
    line = (
        f"Under {_called(study)}, {label} in {percent(change.after)} of games. "
        f"Under {_called(studies[change.against])}, it is {percent(change.before)}."
    )
    if others:
        letters = _listed(sorted(studies[other.rule_set].letter for other in others), 8, ", ")
        line += f" It also {'rises' if rises else 'falls'} in {letters}."
    often = "more often" if rises else "less often"
    return Finding(f"{shown(study.rule_set.title)}: {label} {often}", line)


def _held(real: Study, simulated: Study) -> Answer:
    question = "Did the simulation hold?"
    if not (whole := real.tally.whole):
        return Answer(question, "Not known", ["No real game was played to its end."])
    lines = [_length(real).detail]
    rows = [row.cells for row in tables.beside(real, simulated).rows if row.stands_out]
    lines += [f"{label.capitalize()}: {was}, not {said}." for label, was, said, _ in rows]
    verdict = "Not in all"
    if not rows:
        verdict = TOO_FEW if whole < tables.FEWEST_TO_JUDGE else "So far"
        lines.append(f"{counted(whole, 'whole game')} showed no difference beyond chance.")
    minutes = f"about {brief(real.minutes())} minutes, where it said {brief(simulated.minutes())}"
    return Answer(question, f"{verdict}: {minutes}", lines)


def _called(study: Study) -> str:
    """A rule set's name as it reads in a sentence."""
    title, players = shown(study.rule_set.title), study.rule_set.players
    return f"{title} ({players} players)" if players else title


def _listed(items: Sequence[str], most: int = 3, between: str = "; ") -> str:
    more = [f"{len(items) - most} more"] if len(items) > most else []
    return between.join([*items[:most], *more])

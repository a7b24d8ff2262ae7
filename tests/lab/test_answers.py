"""The verdicts that the terminal and the report's first screen give."""

import pytest

from splashbox.games import GAMES
from splashbox.lab.reports import answers
from splashbox.lab.reports.html_report import html_report
from splashbox.lab.rule_sets import recognised
from splashbox.lab.statistics import luck
from splashbox.lab.statistics.estimates import wilson
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import Tally
from tests.lab.running import lab, match_of

PLAYED = match_of("ice", "easy", "easy", changes={"fish_to_end": 1}).play(0)


def study_of(first_wins, second_wins, game="ice", preset="classic"):
    """Games that each of two seats won so often, and one that was not finished."""
    rules = GAMES[game].rules(preset)
    tally = Tally(GAMES["ice"], rules, 2)
    tally.add(PLAYED._replace(ending=None, winners=(), leads=()))
    for shares in [(1, 0)] * first_wins + [(0, 1)] * second_wins:
        tally.add(PLAYED._replace(shares=shares))
    return Study(recognised(GAMES[game], rules), tally)


@pytest.fixture
def side_match(monkeypatch):
    """The wins of the childlike and the careful bot in 400 games."""
    wins = [200, 200]
    monkeypatch.setattr(luck, "child_and_adult", lambda _: [wilson(n, 400) for n in wins])
    return wins


@pytest.mark.usefixtures("side_match")
def test_where_rule_sets_differ_each_line_has_its_verdict():
    fair = answers.answers([study_of(500, 500), study_of(80, 120)], None)[0]
    assert [line.partition(".")[0] for line in fair.lines] == [
        "A: Fair",
        "B: Not fair",
    ]


@pytest.mark.parametrize(
    ("preset", "wins", "verdict"),
    [
        ("classic", (180, 220), "Mostly luck"),
        ("classic", (60, 340), "Mostly skill"),
        ("together", (280, 290), "Mostly luck"),
        ("together", (328, 400), "Mostly skill"),
        ("together", (368, 380), "Too few games to tell"),
        ("together", (400, 400), "Nearly always won"),
    ],
)
def test_luck_is_judged_by_what_care_gains(preset, wins, verdict, side_match):
    side_match[:] = wins
    assert answers.answers([study_of(5, 5, preset=preset)], None)[2].verdict == verdict


@pytest.mark.usefixtures("side_match")
def test_a_long_list_of_changed_rules_is_not_cut_in_the_middle_of_one():
    study = study_of(5, 5, "pond", "together")
    (line,) = answers.answers([study], None)[3].lines
    assert line == f"{'; '.join(study.rule_set.changes[:4])}; 2 more."


@pytest.mark.usefixtures("side_match")
def test_a_game_together_is_not_told_as_a_contest_of_seats():
    line = "simulate ice --preset together --games 2 --bots easy,random"
    assert "2 games of easy with random" in lab(line).out
    page = html_report([study_of(5, 5, preset="together")] * 2, [])
    for words in ("</strong> seat 0 wins", "any seat better", "pay to start", "dashed line"):
        assert words not in page

"""The verdicts that the terminal and the report's first screen give."""

import pytest

from splashbox.games import GAMES
from splashbox.lab.reports.answers import of_comparison, of_study, on_luck
from splashbox.lab.reports.html_report import html_report
from splashbox.lab.reports.tables import on_fairness
from splashbox.lab.rule_sets import RuleSet
from splashbox.lab.statistics.estimates import wilson
from splashbox.lab.statistics.luck import Luck
from splashbox.lab.statistics.ranking import ranking
from splashbox.lab.statistics.study import Study
from splashbox.lab.statistics.tally import Tally
from tests.lab.running import lab, match_of

ICE = GAMES["ice"]
PLAYED = {n: match_of("ice", *["easy"] * n, changes={"fish_to_end": 1}).play(0) for n in (2, 4)}


def study_of(name, *, games=400, slow=0, no_fish=0, starter_wins=0, players=2, preset=None):
    """So many hundredths of the games take over 10 minutes, and so on. The others are even."""
    rules, played = ICE.rules(preset), PLAYED[players]
    study = Study(RuleSet(name, ICE, rules), Tally(ICE, rules, players), within=10, letter=name)
    for number in range(games):
        winner = 0 if number % 100 < starter_wins else number % players
        changes = {
            "turns": 30 if number % 100 < slow else 12,
            "winners": (winner,),
            "shares": [seat == winner for seat in range(players)],
            "counts": played.counts | {"no_fish": number % 100 < no_fish, "ender_lost": 0},
            "seats": [seat._replace(bot=None) for seat in played.seats],
        }
        study.tally.add(played._replace(**changes))
    return study


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ({"slow": 50}, {"slow": 10}, "B"),
        ({"no_fish": 24}, {"slow": 10, "no_fish": 2}, "B"),
        ({"starter_wins": 40}, {"slow": 10}, "B"),
        ({"no_fish": 24}, {"starter_wins": 40}, "None does it all. The nearest is B"),
        ({"slow": 60}, {"no_fish": 24}, "None does it all. The nearest is B"),
        ({"slow": 60}, {"slow": 40}, "None is short enough. The nearest is B"),
        ({"slow": 1}, {"no_fish": 8}, "A"),
        ({"no_fish": 2}, {"no_fish": 1}, "Too close to call, but B leads"),
        ({"games": 5, "slow": 2}, {"games": 5}, "Too close to call, but B leads"),
    ],
)
def test_the_best_rules_are_in_time_and_then_fair_and_kind(a, b, verdict):
    studies = [study_of("A", **a), study_of("B", **b)]
    assert of_comparison(studies, [], ranking(studies)).answers[0].verdict == verdict


def test_rules_are_judged_by_the_number_of_players_that_suits_them_least():
    uneven = [study_of("A"), study_of("A", players=4, no_fish=30)]
    steady = [study_of("B", slow=5), study_of("B", players=4, slow=10)]
    assert ranking([*uneven, *steady]).best.studies == steady
    assert ranking(uneven).best.studies == uneven[:1]


@pytest.mark.parametrize(
    ("table", "wins", "verdict"),
    [
        ({}, (180, 220), "Mostly luck"),
        ({}, (60, 340), "Mostly skill"),
        ({"players": 4}, (95, 100), "Mostly luck"),
        ({"players": 4}, (30, 120), "Mostly skill"),
        ({"preset": "together"}, (280, 290), "Mostly luck"),
        ({"preset": "together"}, (328, 400), "Mostly skill"),
        ({"preset": "together"}, (368, 380), "Too few games to tell"),
        ({"preset": "together"}, (400, 400), "Nearly always won"),
    ],
)
def test_luck_is_judged_by_what_care_gains(table, wins, verdict):
    study = study_of("A", games=1, **table)
    study.luck = Luck(*(wilson(n, 400) for n in wins), 400)
    assert on_luck(study).verdict == verdict


def test_a_game_together_is_not_told_as_a_contest_of_seats():
    line = "simulate ice --preset together --games 2 --bots easy,random"
    assert "2 games of easy with random" in lab(line).out
    page = html_report(of_study(study_of("A", games=4, preset="together")))
    assert "All are on one side" in page
    for words in ("any seat better", "dashed line"):
        assert words not in page


def test_an_even_share_in_few_games_is_not_called_chance():
    assert on_fairness(study_of("A", games=20).tally).detail == (
        "So far seat 0 wins an even share, but the true share may be 29.9% to 70.1%."
    )

"""The verdict `fair`, and the words that follow it."""

import numpy as np
import pytest

from splashbox.lab.reports.tables import on_fairness
from splashbox.lab.statistics.fairness import fairness
from splashbox.lab.statistics.tally import run
from tests.lab.running import json_of, lab, match_of


def tally_of(bots):
    """One finished game of these bots, whose wins `with_wins` then replaces."""
    return run(match_of("ice", *bots.split(","), changes={"fish_to_end": 1}), 1)


def with_wins(tally, by_seat, by_bot):
    measures = tally.measures("seats") + tally.measures("bots")
    for measure, wins in zip(measures, [*by_seat, *by_bot], strict=True):
        tally.ratios[measure].top, tally.ratios[measure].bottom = wins, sum(by_seat)
    return tally


@pytest.mark.parametrize(
    ("bots", "by_seat", "by_bot", "fair", "words"),
    [
        ("easy,easy", [6, 4], [5, 5], None, "Too few games to tell"),
        ("easy,easy", [108, 92], [100, 100], None, "may be chance that seat 0 wins 54.0%"),
        ("easy,easy", [505, 495], [490, 510], True, "Fair. "),
        ("easy,easy", [5200, 4800], [5000] * 2, True, "small edge. It is more than chance that"),
        ("easy,easy", [80, 120], [100, 100], False, "Not fair. It is more than chance that seat 1"),
        ("easy,easy", [500, 500], [260, 740], False, "easy #2 wins 74.0%"),
        ("easy,random", [500, 500], [900, 100], True, "Fair. "),
        ("easy,random,easy", [333] * 3, [450, 99, 450], True, "Fair. "),
        ("easy,random,easy", [333] * 3, [350, 99, 550], False, "where 45% is even"),
        ("easy,random,random", [333] * 3, [999, 0, 0], True, "Fair. "),
        ("easy,easy,easy,easy", [264, 264, 263, 209], [250] * 4, False, "seat 3 wins 20.9%"),
    ],
)
def test_seats_and_equal_bots_are_compared(bots, by_seat, by_bot, fair, words):
    tally = with_wins(tally_of(bots), by_seat, by_bot)
    assert fairness(tally).fair is fair
    assert words in str(on_fairness(tally))


def test_a_head_start_between_equal_bots_is_not_fair(tmp_path):
    (tmp_path / "help.toml").write_text("head_start = [0, 5]")
    line = f"simulate ice --games 80 --bots easy,easy --seed 1 --rules {tmp_path / 'help.toml'}"
    assert json_of(line)["fair"] is False
    assert "Not fair. It is more than chance that easy #2 wins" in lab(line).out


@pytest.mark.parametrize("flags", ["--preset together", "--max-events 5"])
def test_without_a_finished_contest_there_is_no_verdict(flags):
    assert json_of(f"simulate ice --games 2 --bots easy,easy {flags}")["fair"] is None


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("games", [12, 60, 300, 1200])
def test_fair_rules_are_called_unfair_in_at_most_about_one_run_in_20(players, games):
    """Each game's winner is drawn evenly. No win is shared, which is the hardest case."""
    tally, runs, unfair = tally_of(",".join(["easy"] * players)), 2000, 0
    rng = np.random.default_rng(games + players)
    for wins in rng.multinomial(games // players, [1 / players] * players, (runs, players)):
        by_bot = sum(np.roll(by_seat, rotation) for rotation, by_seat in enumerate(wins))
        unfair += fairness(with_wins(tally, wins.sum(0).tolist(), by_bot.tolist())).fair is False
    print(f"{players} players, {games} games: {unfair / runs:.1%} of the runs say unfair")
    assert unfair / runs < 0.055

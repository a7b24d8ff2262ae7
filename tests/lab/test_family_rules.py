"""The lab under the last round, help and playing together."""

import pytest

from splashbox import read_record
from tests.lab.running import OWN, json_of, lab, rows_of


@pytest.fixture
def rules(tmp_path):
    def write(text):
        (tmp_path / "rules.toml").write_text(text)
        return f"--rules {tmp_path / 'rules.toml'} --seed 1"

    return write


def test_help_goes_round_the_table_with_its_bot(rules, tmp_path):
    line = f"simulate ice --games 6 --bots random,easy,easy {rules('head_start = [7, 0, 0, 2]')}"
    played = json_of(f"{line} --max-events 9 --records", tmp_path / "games")
    for path in (tmp_path / "games").iterdir():
        record = read_record(path)
        assert record.rules.head_start == (*(7 * (name == "random") for name in record.players), 2)
    assert json_of("report", tmp_path / "games")["games"] == played["games"]


def test_a_game_lost_together_is_finished_and_nobody_wins_it(rules, tmp_path):
    hopeless = rules("together = true\nrounds = 1\nfish_to_end = 40")
    study = json_of(f"simulate ice --games 5 --bots easy,easy {hopeless} --csv", tmp_path / "a.csv")
    assert (study["unfinished"], study["endings"]["last-round"]["value"]) == (0, 1)
    assert [bot["wins"] for bot in study["bots"]] == [0, 0]
    assert {(row["finished"], row["win_0"]) for row in rows_of(tmp_path / "a.csv")} == {
        ("1", "0.0")
    }


def test_a_game_won_together_is_everyones_whole_win_and_no_tie(rules):
    line = f"simulate ice --games 5 --bots easy,easy {rules('together = true')}"
    study = json_of(line)
    assert [bot["wins"] for bot in study["bots"]] == [1, 1]
    assert study["ties"]["value"] is None
    assert "All are on one side. They win 100%" in lab(line).out


def test_a_bot_may_not_call_the_last_round():
    status, _, err = lab(f"simulate ice --games 1 --bots {OWN}Sleepy,easy")
    assert status == 1
    assert "no player's move" in err

"""No flag is ignored in silence, and a bot's arguments are never run."""

import pytest

from tests.lab.running import OWN, json_of, lab, rows_of

ONE_GAME = "simulate ice --games 1 --max-events 5"


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        ("--physics quick", "--physics changes nothing"),
        ("--rules own.toml", "head_start helps a seat that 2 bots leave empty"),
    ],
)
def test_a_flag_that_has_no_effect_is_named(flags, warning, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.toml").write_text("head_start = [0, 0, 3]")
    status, _, err = lab(f"{ONE_GAME} --bots easy,easy {flags}")
    assert status == 0
    assert warning in err
    assert "warning" not in lab(f"{ONE_GAME} --bots easy,easy --seed 1 --preset beginner").err


@pytest.mark.parametrize("flags", ["--rules a.toml --rules b.toml", "--csv a --csv=b"])
def test_a_second_value_for_a_flag_is_refused_and_not_dropped(flags):
    status, out, err = lab(f"{ONE_GAME} --bots easy,easy {flags}")
    assert (status, out) == (2, "")
    assert "given 2 times" in err


@pytest.mark.parametrize(
    ("text", "is_refused"),
    [
        ('preset = "quick"', True),
        (lab("rules ice").out, True),
        ('preset = "beginner"', False),
        ("fish_to_end = 15", False),
    ],
    ids=["another preset", "every rule", "the same preset", "one rule"],
)
def test_a_preset_is_played_or_refused(text, is_refused, tmp_path):
    (tmp_path / "own.toml").write_text(text)
    line = f"{ONE_GAME} --bots easy,easy --preset Beginner --rules"
    ran = lab(line, tmp_path / "own.toml")
    assert (ran.status, "replaces the preset" in ran.err) == (is_refused, is_refused)
    assert is_refused or "blue = []" in ran.out


def test_a_title_needs_a_report():
    assert "add --report" in lab(f"{ONE_GAME} --bots easy,easy --title Ours").err


@pytest.mark.parametrize(
    "arguments",
    [
        "(__import__('pathlib').Path('ran').touch())",
        "(note=open('ran','w'))",
        "(1)(2)",
        "(1).share",
        "(**{'share':1})",
        "(share=1,share=2)",
        "(1",
    ],
)
def test_a_bots_arguments_are_literals_and_never_run(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, err = lab(f"{ONE_GAME} --bots", f"easy,{OWN}Careless{arguments}")
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "must be plain values" in err


def test_an_argument_that_the_bot_lacks_is_named():
    assert "'depth'" in lab(f"{ONE_GAME} --bots easy,{OWN}Careless(depth=2)").err


def test_within_is_the_share_of_all_games_that_end_in_time(tmp_path):
    line = "simulate ice --games 40 --bots easy,easy --seed 1 --max-events 170 --within 12 --csv"
    study = json_of(line, tmp_path / "games.csv")
    rows = rows_of(tmp_path / "games.csv")
    in_time = sum(row["finished"] == "1" and float(row["minutes"]) <= 12 for row in rows)
    assert 0 < in_time < 40
    assert study["within"]["low"] < study["within"]["value"] == in_time / 40
    assert "within 12 minutes" in lab(line, tmp_path / "games.csv").out

from itertools import product

import pytest

from tests.lab.running import json_of, lab, rows_of, timeless

PLAY = "--games 60 --bots easy,easy --seed 1"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "short.toml").write_text("fish_to_end = 5")
    (tmp_path / "same.toml").write_text('game = "ice"')
    (tmp_path / "pond.toml").write_text('game = "pond"')


def exceeding(comparison):
    return {d["key"] for d in comparison["differences"] if d["exceeds_chance"]}


def test_each_rule_set_gets_the_statistics_that_simulate_gives_it():
    classic, short = json_of(f"compare ice classic short.toml {PLAY}")["rule_sets"]
    assert timeless(classic) == timeless(json_of(f"simulate ice {PLAY}"))
    assert timeless(short) == timeless(json_of(f"simulate ice --rules short.toml {PLAY}"))


def test_a_shorter_game_exceeds_chance_and_who_wins_does_not():
    comparison = json_of(f"compare same.toml short.toml {PLAY}")
    assert {"turns", "fish_caught"} <= exceeding(comparison)
    assert "easy" not in exceeding(comparison)
    turns = next(d for d in comparison["differences"] if d["key"] == "turns")
    assert (
        turns["low"] < turns["after"] - turns["before"] == turns["difference"] < turns["high"] < 0
    )
    assert "exceeds chance in mean turns (down)" in lab(f"compare same.toml short.toml {PLAY}").out


def test_equal_rules_play_the_very_same_games():
    differences = json_of(f"compare ice classic same.toml {PLAY}")["differences"]
    assert {(d["difference"], d["p"]) for d in differences} == {(0, 1)}
    assert "does not exceed chance" in lab(f"compare ice classic same.toml {PLAY}").out


def test_common_dice_show_a_change_that_the_separate_intervals_hide():
    comparison = json_of(
        "compare ice --sweep fish_to_end=15,16 --games 40 --bots easy,easy --seed 1"
    )
    before, after = (study["figures"]["holes_hacked"] for study in comparison["rule_sets"])
    assert after["low"] < before["high"]
    assert "holes_hacked" in exceeding(comparison)


def test_more_rule_sets_make_each_test_stricter():
    def p_of_turns(values):
        differences = json_of(f"compare ice --sweep fish_to_end={values} {PLAY}")["differences"]
        return next(d["p"] for d in differences if d["key"] == "turns" and d["rule_set"] == 1)

    assert p_of_turns("5,6") < p_of_turns("5,6,5,5")


@pytest.mark.parametrize(
    ("start", "sweep", "values"),
    [
        ("ice short.toml", "Drops = 0, 3", [0, 3]),
        ("ice", "reach=floe,Figure", ["floe", "figure"]),
        ("ice beginner", "diagonals=True,false", [True, False]),
        ("ice", 'blue=[],["calm 1", "drop 2"]', [[], ["calm 1", "drop 2"]]),
        ("pond", "stiffness=0.06,0.1", [0.06, 0.1]),
    ],
)
def test_a_sweep_changes_one_rule_and_keeps_the_others(start, sweep, values):
    line = f"compare {start} --games 1 --bots easy,easy --max-events 1 --sweep"
    key = sweep.partition("=")[0].strip().lower()
    one, other = (study["rules"] for study in json_of(line, sweep)["rule_sets"])
    assert [one.pop(key), other.pop(key)] == values
    assert one == other
    assert one.get("fish_to_end") == {"ice short.toml": 5, "ice": 15, "ice beginner": 10}.get(start)


def test_the_csv_has_a_row_for_each_game_of_each_rule_set(tmp_path):
    lab("compare ice classic beginner --games 2 --bots easy,easy --csv all.csv")
    assert [(row["rules"], row["source"]) for row in rows_of(tmp_path / "all.csv")] == [
        ("classic", "0"),
        ("beginner", "0"),
        ("classic", "1"),
        ("beginner", "1"),
    ]


@pytest.mark.parametrize(
    ("what", "cause"),
    [
        ("ice", "needs 2 to 702"),
        ("short.toml", "needs 2 to 702"),
        ("ise classic beginner", 'did you mean "ice"'),
        ("ice classic beginer", 'did you mean "beginner"'),
        ("ice classic missing.toml", "missing.toml, line 1: the file cannot be read"),
        ("short.toml pond.toml", "not for Ice Fishing"),
        ("ice --sweep drops=1,2 --sweep Drops=3", "swept twice"),
        ("ice --sweep drops=", "needs 2 to 702"),
        ("ice --sweep drops", "written like"),
        ("ice --sweep drop=1,2", 'did you mean "drops"'),
        ("ice --sweep drops=1,1.5", "whole number"),
        ("ice --sweep drops=1,,2", "whole number"),
        ("ice --sweep drops=1,101", "from 0 to 100"),
        ("pond --sweep stiffness=0.1,nan", "finite"),
        ('ice --sweep board=["AABB"],["AAAA"]', "needs a floe"),
        ("ice --sweep blue=" + "[" * 5000, "must be a list"),
        ("ice classic beginner --sweep drops=1,2", "one preset or file"),
    ],
    ids=lambda text: text[:40],
)
def test_a_comparison_that_makes_no_sense_is_refused(what, cause):
    status, out, err = lab(f"compare {what} {PLAY}")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_several_sweeps_play_every_combination():
    sweeps = "--sweep drops=1,2,3 --sweep crystals=4,5,6 --sweep big_points=1,2,3"
    played = json_of(f"compare ice {sweeps} --games 1 --bots easy,easy --max-events 1")["rule_sets"]
    values = [tuple(map(s["rules"].get, ("drops", "crystals", "big_points"))) for s in played]
    assert values == list(product((1, 2, 3), (4, 5, 6), (1, 2, 3)))
    assert played[1]["name"] == "drops = 1, crystals = 4, big_points = 2"


def test_the_share_that_ends_in_time_is_compared_too():
    comparison = json_of(f"compare ice classic short.toml {PLAY} --within 8")
    long, short = (study["within"]["value"] for study in comparison["rule_sets"])
    assert long < 0.3 < 0.7 < short
    assert "within" in exceeding(comparison)

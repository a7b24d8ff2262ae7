import re
from itertools import product

import pytest

from tests.lab.running import OWN, json_of, lab, rows_of, timeless

PLAY = "--games 60 --bots easy,easy --seed 1 --luck-games 0"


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
    assert "% shorter than under same.toml" in lab(f"compare same.toml short.toml {PLAY}").out


def test_equal_rules_play_the_very_same_games():
    differences = json_of(f"compare ice classic same.toml {PLAY}")["differences"]
    assert {(d["difference"], d["p"]) for d in differences} == {(0, 1)}
    assert "No difference exceeds chance" in lab(f"compare ice classic same.toml {PLAY}").out


def test_common_dice_show_a_change_that_the_separate_intervals_hide():
    comparison = json_of(
        "compare ice --sweep fish_to_end=15,16 --games 40 --bots easy,easy --seed 1 --luck-games 0"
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
    line = f"compare {start} --games 1 --bots easy,easy --max-events 1 --luck-games 0 --sweep"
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
        ("ice --sweep blue=[]," + "[" * 5000, "must be a list"),
        ("ice --sweep players=2,5", "players must be from 2 to 4"),
        ("ice --sweep player=2,3", 'did you mean "players"'),
    ],
    ids=lambda text: text[:40],
)
def test_a_comparison_that_makes_no_sense_is_refused(what, cause):
    status, out, err = lab(f"compare {what} {PLAY}")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_several_sweeps_play_every_combination():
    sweeps = "--luck-games 0 --sweep drops=1,2,3 --sweep crystals=4,5,6 --sweep big_points=1,2,3"
    played = json_of(f"compare ice {sweeps} --games 1 --bots easy,easy --max-events 1")["rule_sets"]
    values = [tuple(map(s["rules"].get, ("drops", "crystals", "big_points"))) for s in played]
    assert values == list(product((1, 2, 3), (4, 5, 6), (1, 2, 3)))
    assert played[1]["name"] == "drops = 1, crystals = 4, big_points = 2"


def test_the_share_that_ends_in_time_is_compared_too():
    comparison = json_of(f"compare ice classic short.toml {PLAY} --within 8")
    long, short = (study["within"]["value"] for study in comparison["rule_sets"])
    assert long < 0.3 < 0.7 < short
    assert "within" in exceeding(comparison)


def test_a_sweep_of_players_fills_the_seats_by_repeating_the_bots(tmp_path):
    line = "compare ice little --sweep players=2,3,4 --games 4 --bots easy,random --luck-games 0"
    comparison = json_of(line, "--csv", "all.csv", "--records", "games")
    assert [[bot["name"] for bot in study["bots"]] for study in comparison["rule_sets"]] == [
        ["easy", "random"],
        ["easy", "random", "easy"],
        ["easy", "random", "easy", "random"],
    ]
    assert comparison["rule_sets"][1]["name"] == "little, players = 3"
    assert [row["player_3"] for row in rows_of(tmp_path / "all.csv")[:3]] == ["", "", "random #2"]
    assert {"bots", "seats"}.isdisjoint(d["topic"] for d in comparison["differences"])


def test_a_rule_set_is_tested_against_the_first_with_as_many_players():
    line = "compare ice little short.toml --sweep players=2,4 --games 9 --bots easy --luck-games 0"
    pairs = {(d["rule_set"], d["against"]) for d in json_of(line)["differences"]}
    assert pairs == {(1, 0), (2, 0), (3, 1)}


def test_a_game_together_is_not_tested_against_a_contest():
    line = f"compare ice little together quick {PLAY}"
    assert {d["rule_set"] for d in json_of(line)["differences"]} == {2}
    assert "not tested against a contest" in lab(line).out


def test_luck_is_measured_with_as_many_players_as_each_rule_set_has():
    play = "--physics quick --games 30 --seed 1 --bots"
    for study in json_of(f"compare pond short --sweep players=2,4 {play} random")["rule_sets"]:
        bots = ",".join(["easy"] + ["clever"] * (study["players"] - 1))
        easy = json_of(f"simulate pond --preset short {play} {bots}")["bots"][0]
        assert study["luck"] == {"value": easy["wins"], "low": easy["low"], "high": easy["high"]}
    assert "not measured" in lab(f"compare ice little quick {PLAY}").out


def test_the_overview_is_one_table_sorted_by_the_time_and_the_details_come_on_request():
    line = f"compare ice classic little quick {PLAY} --within 7"
    out = lab(line).out
    assert re.search("Rule set +fair +minutes +within 7 +luck +worst for a child", out)
    assert re.findall(r"^[A-C]: (\w+)  ", out, re.MULTILINE) == ["little", "quick", "classic"]
    assert "95% interval" not in out
    assert "B against A" in lab(line, "--details").out


def test_the_quickest_rules_are_not_best_when_they_leave_a_child_without_fish(tmp_path):
    (tmp_path / "short.toml").write_text('name = "Tiny"\nfish_to_end = 4')
    line = f"compare ice classic short.toml little {PLAY} --within 10"
    assert json_of(line)["best"] == {"rule_sets": [2], "is_clear": True}
    best, noticed = lab(line).out.split("What would a child notice? ")
    assert "kind to a child? little." in best
    assert noticed.startswith("Tiny: somebody has no fish more often")


def test_ctrl_c_before_the_first_game_has_ended_recommends_nothing(tmp_path):
    line = f"compare ice little quick --sweep players=2,3 --games 2 --bots {OWN}PressesCtrlC"
    status, out, _ = lab(line, "--within", 9, "--details", "--report", "a.html")
    assert (status, "Stopped early" in out, "Which" in out) == (130, True, False)
    assert not (tmp_path / "a.html").exists()


def test_what_a_child_would_notice_is_about_the_rules_and_not_the_number_of_players():
    sweeps = "--sweep fish_to_end=8,10 --sweep players=2,4"
    _, out, _ = lab(f"compare ice {sweeps} --bots easy --games 60 --seed 1 --luck-games 0")
    compared = re.findall(
        r"\((\d) players\), games are .*? \((\d) players\)", " ".join(out.split())
    )
    assert compared
    assert all(one == other for one, other in compared)


@pytest.mark.parametrize("sweep", ["fish_to_end=40,8", "fish_to_end=40,12,8"])
def test_rules_that_the_team_mostly_loses_are_not_the_kindest(sweep):
    line = f"compare ice together --sweep {sweep} {PLAY}"
    comparison = json_of(line)
    assert comparison["best"]["rule_sets"] == [sweep.count(",")]
    assert comparison["rule_sets"][0]["worst"]["key"] == "all_lose"
    out = lab(line).out
    assert re.search("Rule set +fair +team wins", out)
    assert re.search("fish_to_end = 40 +together +0% .* everybody loses: 100%", out)
    assert "kindest to a child? fish_to_end = 8." in out
    assert "Its worst for a child is bearable: everybody loses in" in out


def test_when_the_team_mostly_loses_under_all_rules_none_is_called_kind():
    out = lab(f"compare ice together --sweep fish_to_end=30,40 {PLAY}").out
    assert "None does it all" in out
    assert "It can be hard on a child: everybody loses in 100%" in out


def test_contests_are_tested_against_each_other_when_a_game_together_comes_first():
    line = "compare ice together classic little --sweep players=2,3 --games 9 --bots easy"
    differences = json_of(line, "--luck-games", 0)["differences"]
    assert {(d["rule_set"], d["against"]) for d in differences} == {(1, 0), (3, 2), (4, 2), (5, 3)}


def test_rules_that_were_never_paired_are_not_said_to_be_alike():
    out = lab(f"compare ice together little {PLAY}").out
    assert "What would a child notice? Nothing was tested." in out
    assert "No difference" not in out


def test_of_the_hardships_that_fall_a_child_notices_the_largest_fall_first():
    line = "compare pond together --sweep drops_to_end=1,3 --games 300 --bots easy,easy --seed 1"
    out = lab(f"{line} --physics quick --luck-games 0").out
    assert "notice? drops_to_end = 3: everybody loses less often." in out

"""`splashbox report`, on games small enough to count by eye."""

import json
import tracemalloc

import pytest

from splashbox import new_record
from splashbox.lab.playing.results import result_of_record
from tests.lab.running import ROOT, json_of, lab, rows_of

SMALL_SEA = {"board": ["AABB", "CCDD"], "white": ["any 6"], "blue": [], "fish_to_end": 3}


def on_the_ice(path, names, *catches):
    """Each turn, the player hacks the next hole and catches so many small and big fish."""
    record = new_record("ice", names, rules=SMALL_SEA)
    record.play({"do": "start", "hole": "a1"})
    record.play({"do": "start", "hole": "d1"})
    for hole, (small, big) in zip(("b1", "c1", "a2", "d2"), catches, strict=False):
        record.play({"do": "roll", "white": "any 6"})
        record.play({"do": "hack", "hole": hole})
        if record.position.awaits:
            record.play({"do": "fish", "hole": hole})
            record.play({"do": "catch", "small": small, "big": big})
        if record.position.awaits:
            record.play({"do": "end"})
    record.save(path)
    return path


def value(study, *keys):
    for key in keys:
        study = study[key]
    return study["value"]


def test_peoples_games_are_counted_by_name_and_by_seat(tmp_path):
    study = json_of(
        "report",
        on_the_ice(tmp_path / "comeback", ["Ada", "Bo"], (0, 0), (2, 0), (3, 0)),
        on_the_ice(tmp_path / "ender-loses", ["Bo", "Ada"], (0, 0), (0, 2), (3, 0)),
        on_the_ice(tmp_path / "tie", ["Bo", "Ada"], (1, 0), (1, 0), (0, 0), (0, 0)),
        on_the_ice(tmp_path / "given-up", ["Ada", "Cy"], (2, 0)),
    )
    assert (study["games"], study["unfinished"], study["turns"]["median"]) == (4, 1, 3)
    assert [(bot["name"], bot["wins"]) for bot in study["bots"]] == [
        ("Ada", pytest.approx(2.5 / 3)),
        ("Bo", pytest.approx(0.5 / 3)),
        ("Cy", 0),
    ]
    assert [seat["wins"] for seat in study["seats"]] == [0.5, 0.5]
    assert value(study, "ties") == value(study, "endings", "all-floes-hacked") == 1 / 3
    assert value(study, "figures", "fish_a_hole") == 14 / 10
    assert value(study, "figures", "holes_hacked") == 11 / 4
    assert value(study, "figures", "ender_lost") == 1 / 3


@pytest.mark.parametrize(("first_catch", "comebacks"), [(1, 1), (0, 0)])
def test_a_comeback_is_a_win_from_behind_at_half_time(first_catch, comebacks, tmp_path):
    game = on_the_ice(tmp_path / "game", ["Ada", "Bo"], (first_catch, 0), (3, 0))
    assert value(json_of("report", game), "comebacks") == comebacks


def test_at_the_pond_fewer_drops_lead_and_splashes_and_clearing_are_counted(tmp_path):
    record = new_record("pond", ["Ada", "Bo"], rules={"frogs": 1, "butterflies": 1, "bees": 1})

    def put(animal, *, splash):
        record.play({"do": "roll", "animal": animal, "colour": "red"})
        pieces = [*(pose.piece for pose in record.position.poses), f"{animal}-1"]
        record.play({"do": "put", "x": 70, "y": 20})
        poses = {} if splash else dict.fromkeys(pieces, (70, 20, 7, 1, 0, 0, 0))
        record.play({"do": "rest", "poses": poses, "fell": pieces if splash else []})

    put("frog", splash=True)
    for _ in range(2):
        put("frog", splash=True)
        if record.position.awaits:
            put("bee", splash=False)
    record.save(tmp_path / "wet")
    wet = json_of("report", tmp_path / "wet")
    assert [bot["wins"] for bot in wet["bots"]] == [1, 0]
    assert value(wet, "comebacks") == 0  # Level at half time, with a drop each.
    keys = "splashes", "pieces_a_splash", "clearing_reached"
    assert [value(wet, "figures", key) for key in keys] == [3, 4 / 3, 0]

    record = new_record("pond", ["Ada", "Bo"], rules=record.rules.to_json())
    for animal, splash in (("frog", True), ("frog", False), ("bee", False), ("butterfly", False)):
        put(animal, splash=splash)
    record.save(tmp_path / "full")
    assert value(json_of("report", tmp_path / "full"), "figures", "clearing_reached") == 1


@pytest.mark.parametrize("game", ["ice", "pond --physics quick --preset dragonfly"])
def test_the_records_of_a_simulation_give_its_statistics_again(game, tmp_path):
    played = json_of(f"simulate {game} --games 25 --bots easy,random --records", tmp_path)
    read = json_of("report", tmp_path)
    assert read == played | {"seconds": 0, "seed": None, "physics": None}


def test_games_by_other_rules_or_with_more_players_are_kept_apart(tmp_path):
    cases = ROOT / "tests" / "cases"
    names = ["ice-classic-2-players", "ice-classic-3-players", "pond-classic-splash"]
    files = [cases / f"{name}.jsonl" for name in (*names, names[0])]
    status, out, _ = lab("report --json --csv", tmp_path / "all.csv", *files)
    studies = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [(study["game"], study["games"]) for study in studies] == [
        ("ice", 2),
        ("ice", 1),
        ("pond", 1),
    ]
    assert [row["source"] for row in rows_of(tmp_path / "all.csv")] == [*map(str, files)]


def test_a_refused_record_is_named_and_the_others_are_still_counted(tmp_path):
    (tmp_path / "torn").write_text('{"splashbox": 1, "game": "ice", "players": ["A", "B"]}\n{"do"')
    good = on_the_ice(tmp_path / "good", ["Ada", "Bo"], (3, 0))
    status, out, err = lab("report --json", tmp_path / "torn", good)
    assert (status, json.loads(out)["games"]) == (1, 1)
    assert "torn, line 2: the last line is cut off" in err


@pytest.mark.parametrize(
    ("names", "shown"),
    [(["Ada", "Ada"], ["Ada", "Ada #2"]), (["", " "], ["seat 0", "seat 1"])],
)
def test_players_with_the_same_name_or_none_are_told_apart(names, shown, tmp_path):
    study = json_of("report", on_the_ice(tmp_path / "game", names, (3, 0)))
    assert [(bot["name"], bot["wins"]) for bot in study["bots"]] == [(shown[0], 1), (shown[1], 0)]


def test_a_record_is_never_overwritten_by_an_output(tmp_path):
    game = on_the_ice(tmp_path / "game", ["Ada", "Bo"], (3, 0))
    forgotten = on_the_ice(tmp_path / "first.jsonl", ["Ada", "Bo"], (3, 0))
    before = game.read_bytes()
    assert lab("report", game, "--csv", game).status == 1
    assert lab("report --report", forgotten, game).status == 1  # As `--report *.jsonl` expands.
    assert game.read_bytes() == forgotten.read_bytes() == before


def test_names_stay_text_at_the_terminal(tmp_path):
    names = ["[bold red]Ada[/x] :smile:", "\x1b]0;title\x07\x1b[2JBo\n\ud800"]
    status, out, _ = lab("report", on_the_ice(tmp_path / "game", names, (3, 0)))
    assert status == 0
    assert names[0] in out
    assert "\\x1b]0;title\\x07\\x1b[2JBo\\n\\ud800" in out
    assert out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        (" -2+3", "'-2+3"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("Ada;=1+1", "Ada;'=1+1"),
        ('Ada",=1\r\n=2', 'Ada",=1\\r\\n=2'),
        ("Anne-Sofie 李", "Anne-Sofie 李"),
    ],
)
def test_names_stay_text_in_a_spreadsheet(name, cell, tmp_path):
    game = on_the_ice(tmp_path / "game", [name, "Bo"], (3, 0))
    lab("report", game, "--csv", tmp_path / "games.csv")
    assert [row["player_0"] for row in rows_of(tmp_path / "games.csv")] == [cell]


def with_seats(path, *seats):
    header, *events = path.read_text(encoding="utf-8").splitlines()
    path.write_text("\n".join([json.dumps(json.loads(header) | {"seats": seats}), *events]))
    return path


def test_players_with_no_names_are_known_by_their_pictures_in_any_seat(tmp_path):
    penguin, fox = {"picture": "penguin", "colour": "blue"}, {"picture": "fox", "colour": "red"}
    study = json_of(
        "report",
        with_seats(on_the_ice(tmp_path / "one", ["", ""], (3, 0)), penguin, fox),
        with_seats(on_the_ice(tmp_path / "two", ["", ""], (0, 0), (3, 0)), fox, penguin),
    )
    assert [(bot["name"], bot["wins"]) for bot in study["bots"]] == [("Penguin", 1), ("Fox", 0)]


def test_two_of_one_name_are_told_apart_by_their_looks(tmp_path):
    game = on_the_ice(tmp_path / "game", ["Ada", "Ada"], (3, 0))
    study = json_of("report", with_seats(game, {"picture": "fox"}, {"picture": "seal"}))
    assert [bot["name"] for bot in study["bots"]] == ["Ada (fox)", "Ada (seal)"]


def test_a_bot_gets_no_credit_for_a_game_in_which_easy_stood_in(tmp_path):
    bot = {"bot": "mine:Bot"}
    won = with_seats(on_the_ice(tmp_path / "a", ["Mine", "Bo"], (3, 0)), bot | {"stand_ins": 4}, {})
    lost = with_seats(on_the_ice(tmp_path / "b", ["Mine", "Bo"], (0, 0), (3, 0)), bot, {})
    study = json_of("report", won, lost, "--csv", tmp_path / "games.csv")
    wins = {bot["name"]: bot["wins"] for bot in study["bots"]}
    assert (wins, study["stand_ins"]) == ({"Mine (easy stood in)": 1, "Bo": 0.5, "Mine": 0}, 4)
    assert rows_of(tmp_path / "games.csv")[0]["player_0"] == "Mine (easy stood in)"


def test_a_long_record_is_counted_without_keeping_its_positions():
    record = new_record("ice", ["Ada", "Bo"], rules=SMALL_SEA)
    turn = [{"do": "roll", "white": "any 6"}, {"do": "end"}]
    for event in ({"do": "start", "hole": "a1"}, {"do": "start", "hole": "d1"}, *turn * 5000):
        record.play(event)
    tracemalloc.start()
    result = result_of_record(record, record.players)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 40 * result.turns == 200_000


def test_hidden_files_in_a_folder_are_passed_over(tmp_path):
    on_the_ice(tmp_path / "sunday.jsonl", ["Ada", "Bo"], (3, 0))
    (tmp_path / "._sunday.jsonl").write_bytes(b"\0\5\x16\7Mac OS X")
    assert json_of("report", tmp_path)["games"] == 1


def test_the_folder_of_a_comparison_is_read_and_an_empty_one_is_named_as_such(tmp_path):
    assert "holds no .jsonl file" in lab("report", tmp_path).err
    lab("compare ice little quick --luck-games 0 --games 2 --bots easy,easy --records", tmp_path)
    studies = map(json.loads, lab("report --json", tmp_path).out.splitlines())
    assert [(study["name"], study["games"]) for study in studies] == [("little", 2), ("quick", 2)]

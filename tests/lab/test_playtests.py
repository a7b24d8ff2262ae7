"""`splashbox report` on the file of all games: who played, for how long, and what was foretold."""

import asyncio
import json

import pytest

from splashbox.files.records import parse_record
from splashbox.games import GAMES
from splashbox.lab.playing.results import result_of_record
from tests.lab.running import ROOT, json_of, lab, rows_of
from tests.lab.test_report import SMALL_SEA, on_the_ice
from tests.table.device import Device

FIRST_WINS, SECOND_WINS, LEFT = [(3, 0)], [(0, 0), (3, 0)], [(0, 0)]


@pytest.fixture
def game(tmp_path):
    def text(catches=FIRST_WINS, names=("Ada", "Bo"), **header):
        first, *events = on_the_ice(tmp_path / "game", names, *catches).read_text().splitlines()
        return "\n".join([json.dumps(json.loads(first) | header), *events])

    return text


@pytest.fixture
def shelf(tmp_path):
    def write(*games, name="all.json", **lists):
        entries = [{"record": game} if isinstance(game, str) else game for game in games]
        listed = [{"id": f"g{number}", **entry} for number, entry in enumerate(entries)]
        (tmp_path / name).write_text(json.dumps({"splashbox_games": 1, "games": listed} | lists))
        return tmp_path / name

    return write


def groups_of(*arguments):
    status, out, err = lab("report --json", *arguments)
    assert status == 0, err
    return [json.loads(line) for line in out.splitlines()]


def test_a_child_is_known_by_her_id_whatever_she_is_called(game, shelf):
    ada, namesake, bo = {"id": "a"}, {"id": "n"}, {"id": "b"}
    games = shelf(
        game(seats=[ada, bo]),
        game(SECOND_WINS, ["Bo", "Queen Ada"], seats=[bo, ada]),
        game(SECOND_WINS, seats=[namesake, bo]),
    )
    wins = {player["name"]: player["wins"] for player in json_of("report", games)["bots"]}
    assert wins == {"Ada": 1, "Bo": pytest.approx(1 / 3), "Ada #2": 0}


def test_the_household_names_its_children_and_rules_and_knows_who_was_merged(game, shelf):
    people = [
        {"id": "a", "name": "Ada Mae"},
        {"id": "double", "name": "Addy", "became": "a"},
        {"id": "b", "became": "b"},
        {"id": ["nonsense"]},
    ]
    rule_sets = [
        {"game": "ice", "name": "Broken", "rules": {"drops": -1}},
        {"game": "ice", "name": "Puddle", "rules": SMALL_SEA},
    ]
    games = (game(seats=[{"id": child}, {"id": "b"}]) for child in ("double", "a"))
    study = json_of("report", shelf(*games, people=people, rule_sets=rule_sets))
    assert (study["name"], [bot["name"] for bot in study["bots"]]) == ("Puddle", ["Ada Mae", "Bo"])


def test_a_real_tables_export_gives_its_children_rules_and_times(tmp_path):
    async def play():
        device = Device()
        people = [{"id": "a", "name": "Ada"}, {"id": "twin", "name": "Addy"}, {"id": "b"}]
        rule_set = {"id": "r", "game": "ice", "name": "Puddle", "rules": SMALL_SEA}
        await device.edit_household(body={"people": people, "rule_sets": [rule_set]})
        for child in ("a", "twin"):
            players = [{"id": child}, {"id": "b", "name": "Bo"}]
            body = {"game": "ice", "rules": SMALL_SEA, "players": players}
            id = (await device.create_room(body=body))["id"]
            for _ in players:
                await device.play(id, (await device.get_room(id))["legal"][0])
            await device.play(id, {"do": "roll"})
            await asyncio.sleep(0.02)
            await device.play_out(id)
        await device.edit({"id": "twin", "became": "a"})
        return await device.export_shelf()

    (tmp_path / "all.json").write_text(asyncio.run(play()), encoding="utf-8")
    study = json_of("report", tmp_path / "all.json")
    assert (study["name"], [bot["name"] for bot in study["bots"]]) == ("Puddle", ["Ada", "Bo"])
    assert study["minutes"]["timed"] == 2


def test_tutorials_puzzles_and_robots_games_are_kept_apart_from_peoples(game, shelf):
    robot = {"bot": "easy"}
    games = shelf(
        {"record": game(seats=[{}, robot]), "tutorial": True},
        game(puzzle={"id": "ice-1"}),
        game(seats=[robot, robot]),
        game(seats=[{}, robot]),
        game(),
        game(),
    )
    assert [(group["kind"], group["games"]) for group in groups_of(games)] == [
        ("tutorial", 1),
        ("puzzle", 1),
        ("robots", 1),
        ("people and robots", 1),
        ("people", 2),
    ]
    assert "2 people: 2 games. Set aside: 1 tutorial and 1 puzzle." in lab("report", games).out


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_tutorials_own_record_is_known_by_its_rules_of_any_release(game, tmp_path):
    header = {
        "splashbox": 1,
        "game": game.name,
        "players": ["", ""],
        "seats": [{}, {"bot": "easy"}],
    }
    for rules in (game.tutorial.rules, *game.tutorial.earlier_rules):
        (tmp_path / "a").write_text(json.dumps(header | {"rules": rules}))
        assert json_of("report", tmp_path / "a")["kind"] == "tutorial"


def test_puzzles_alone_are_only_counted(tmp_path):
    lab("puzzles ice --out", tmp_path)
    status, out, _ = lab("report", tmp_path, "--report", tmp_path / "a.html")
    assert (status, out.splitlines()[1:]) == (
        0,
        ["Set aside: 40 puzzles. No other game was played."],
    )
    assert "Set aside: 40 puzzles." in (tmp_path / "a.html").read_text("utf-8")


def test_help_does_not_split_a_group(game, shelf):
    helped = game(LEFT, rules=SMALL_SEA | {"head_start": [0, 2]})
    games = shelf(helped, helped, game())
    study = json_of("report", games)
    assert (study["games"], study["rules"]["head_start"]) == (3, [])
    assert "Somebody had help in 2 games" in lab("report", games).out
    assert json_of("report", shelf(helped))["rules"]["head_start"] == [0, 2]


def test_minutes_are_real_where_games_were_timed(game, shelf, tmp_path):
    timed = game(SECOND_WINS, seconds=[100, 140]), game(seconds=[120])
    games = shelf(*timed, game(), game(seconds=[1, 2, 3, 4]), game(LEFT, seconds=[120]))
    study = json_of("report --within 3", games, "--csv", tmp_path / "a.csv")
    assert study["minutes"] == pytest.approx(
        {"p10": 2.2, "median": 3, "p90": 3.8, "turn_seconds": 120, "timed": 2}
    )
    assert study["within"]["value"] == 0.5
    assert [(row["minutes"], row["timed"]) for row in rows_of(tmp_path / "a.csv")[1:3]] == [
        ("2.0", "1"),
        ("0.5", "0"),
    ]
    assert "minutes, as timed in 2 games" in lab("report", games).out


def test_games_that_people_left_do_not_shorten_the_length(game, shelf):
    study = json_of("report --within 5", shelf(game(SECOND_WINS), game(LEFT), game([])))
    assert (study["turns"]["median"], study["turns"]["mean"]) == (2, 2)
    assert (study["unfinished"], study["within"]["value"]) == (2, 1)


def at_bedtime(text):
    """The game, with the last round called after the first turn."""
    return text.replace('{"do": "end"}', '{"do": "end"}\n{"do": "last-round"}', 1)


def test_games_cut_short_at_bedtime_count_for_wins_but_not_for_length_or_hardships(game, shelf):
    cut = at_bedtime(game([(1, 0), (0, 0)], seconds=[10, 10]))
    whole = game([(1, 0), (1, 0), (0, 0), (0, 0)], seconds=[60] * 4)
    study = json_of("report --within 1", shelf(cut, cut, whole))
    assert (study["cut_short"], study["unfinished"], study["worst"]) == (2, 0, None)
    assert (study["turns"]["mean"], study["turns"]["median"]) == (4, 4)
    assert (study["minutes"]["median"], study["within"]["value"]) == (4, 0)
    assert study["seats"][0]["wins"] == pytest.approx(2.5 / 3)
    assert "Cut short at bedtime: 2." in lab("report", shelf(cut, cut, whole)).out


def test_a_simulation_is_not_judged_by_games_cut_short_at_bedtime(game, shelf, tmp_path):
    rules = tmp_path / "ours.toml"
    rules.write_text("\n".join(f"{key} = {json.dumps(it)}" for key, it in SMALL_SEA.items()))
    games = shelf(*[at_bedtime(game([(1, 0), (0, 0)]))] * 6)
    out = lab("report --games 5 --against", rules, games, "--report", tmp_path / "a.html").out
    assert "Did the simulation hold? Not known." in out


def test_a_game_that_ends_by_its_rules_in_the_bedtime_round_is_whole(game, shelf):
    assert json_of("report", shelf(at_bedtime(game(SECOND_WINS))))["cut_short"] == 0


def test_calling_the_last_round_is_no_turn(game):
    text = game(SECOND_WINS)
    called, plain = (result_of_record(parse_record(it), "AB") for it in (at_bedtime(text), text))
    assert (called.events - 1, called.leads) == (plain.events, plain.leads)
    assert called.spots == plain.spots


def test_a_game_in_two_backups_counts_once(game, shelf):
    older, newer = shelf(game(), name="may.json"), shelf(game(), game(), name="june.json")
    assert json_of("report", older, newer)["games"] == 2


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("downloaded", [(), (0,), (1,), (0, 1)])
def test_a_game_that_was_played_on_counts_once_as_far_as_it_got(
    order, downloaded, game, shelf, tmp_path
):
    texts = game(LEFT), game(SECOND_WINS)
    files = [shelf(texts[0], name="monday.json"), shelf(texts[1], name="friday.json")]
    if len(downloaded) == 2:
        files.append(shelf(texts[0]))
    for number in downloaded:
        files[number].write_text(texts[number])
    study = json_of("report", *files[::order])
    assert (study["games"], study["unfinished"]) == (1, 0)


def test_copies_that_have_diverged_and_the_same_moves_by_other_players_all_count(
    game, shelf, tmp_path
):
    (tmp_path / "other.jsonl").write_text(game(names=["Cy", "Di"]))
    ours, theirs = shelf(game(), name="ours.json"), shelf(game(SECOND_WINS), name="theirs.json")
    assert json_of("report", ours, theirs, tmp_path / "other.jsonl")["games"] == 3


@pytest.mark.parametrize("order", [1, -1])
def test_a_merged_child_is_one_child_in_any_order_of_the_files(order, game, shelf, tmp_path):
    (tmp_path / "one.jsonl").write_text(game(SECOND_WINS, seats=[{"id": "double"}, {"id": "b"}]))
    people = [{"id": "a", "name": "Ada Mae"}, {"id": "double", "became": "a"}]
    files = tmp_path / "one.jsonl", shelf(game(seats=[{"id": "a"}, {"id": "b"}]), people=people)
    assert [bot["name"] for bot in json_of("report", *files[::order])["bots"]] == ["Ada Mae", "Bo"]


def test_different_rules_of_one_name_are_told_apart(game, shelf):
    both = SMALL_SEA, SMALL_SEA | {"drops": 1}
    rule_sets = [{"game": "ice", "name": "Puddle", "rules": rules} for rules in both]
    games = shelf(*(game(rules=rules) for rules in both), rule_sets=rule_sets)
    assert [group["name"] for group in groups_of(games)] == ["Puddle", "Puddle #2"]


@pytest.mark.parametrize("flag", ["--games 1000", "--bots easy", "--physics quick"])
def test_a_flag_of_the_simulation_needs_against_whatever_its_value(flag, game, shelf):
    status, _, err = lab(f"report {flag}", shelf(game()))
    assert (status, "are for --against" in err) == (2, True)


def test_a_bad_game_is_named_with_its_line_and_the_others_are_counted(game, shelf):
    status, out, err = lab("report --json", shelf(game() + '\n{"do": "end"}', game()))
    assert (status, json.loads(out)["games"]) == (1, 1)
    assert "all.json, game 1, line 8: the game is over" in err
    assert "all.json, game 1" in lab("report", shelf({"record": 7})).err
    assert "no game to report on" in lab("report", shelf()).err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_file_may_have_been_saved_again_by_an_editor(encoding, game, shelf):
    games = shelf(game())
    games.write_text(json.dumps(json.loads(games.read_text()), indent=2, sort_keys=True), encoding)
    assert json_of("report", games)["games"] == 1


def test_a_simulation_is_set_beside_the_games_that_were_played_by_its_rules():
    example = ROOT / "examples" / "travel"
    flags = [example / "playtest.json", "--games", 100, "--seed", 1, "--against"]
    real, simulated = groups_of(*flags, example / "free-die.toml")
    assert (real["name"], real["games"], real["seed"]) == ("Free die", 12, None)
    assert (simulated["rules"], simulated["games"]) == (real["rules"], 100)
    assert [bot["name"] for bot in simulated["bots"]] == ["easy"] * 3
    assert "Seconds a turn: 44.6, not 30.0" in lab("report", *flags, example / "free-die.toml").out

    _, out, err = lab("report", *flags, example / "small-sea.toml")
    assert "no game was played by the rules of" in err
    assert "Did the simulation hold?" not in out

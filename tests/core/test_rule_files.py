import pytest

import splashbox
from splashbox.files.rule_files import parse_rule_file, read_rule_file, rule_file_text
from splashbox.games import GAMES
from tests.core.saving import each_way

FILE = """\
# Søren og 美咲s regler
game = "ice"
preset = "beginner"
board = [
  "AAB",
  "CDB",
]
blue = ["drop 1"]
reach = "figure"
"""


def refusal(content, game=None):
    with pytest.raises(splashbox.Unreadable) as caught:
        parse_rule_file(content, GAMES.get(game))
    return caught.value


def test_a_file_changes_its_presets_rules():
    game, rules, *_ = parse_rule_file(FILE)
    assert (game.name, rules.board, rules.blue) == ("ice", ("AAB", "CDB"), ("drop 1",))
    assert (rules.fish_to_end, rules.drops) == (10, 5)


@each_way
def test_how_a_file_was_saved_makes_no_difference(saved):
    assert parse_rule_file(saved(FILE)) == parse_rule_file(FILE)


def test_letter_case_makes_no_difference():
    assert parse_rule_file(FILE.swapcase()) == parse_rule_file(FILE)
    assert parse_rule_file("Diagonals = FALSE").rules.diagonals is False


@pytest.mark.parametrize(
    ("game", "preset"), [(game, preset) for game in GAMES.values() for preset in game.presets]
)
def test_written_rules_read_back(game, preset):
    text = rule_file_text(game, game.rules(preset), 'Mum = TRUE "[boss]" 🐸')
    assert parse_rule_file(text)[:3] == (game, game.rules(preset), 'Mum = TRUE "[boss]" 🐸')


@pytest.mark.parametrize(("text", "game"), [("bees = 2", "pond"), ('preset = "Beginner"', "ice")])
def test_without_a_game_the_keys_tell(text, game):
    assert parse_rule_file(text).game.name == game


def test_an_empty_file_is_the_classic_rules_of_a_known_game():
    assert parse_rule_file("", GAMES["pond"]).rules == GAMES["pond"].classic
    assert "does not say its game" in refusal("").reason


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        ("ice", "fish_to_edn = 3", 'unknown rule "fish_to_edn"; did you mean "fish_to_end"?'),
        ("ice", 'prest = "beginner"', 'did you mean "preset"?'),
        ("ice", "prest = 1\ngane = 1\npresets = 1\ngames = 1", 'unknown key "prest"'),
        ("ice", 'preset = "begginer"', 'unknown preset "begginer"; did you mean "beginner"?'),
        ("ice", 'game = "pond"', "rules for Wobbly Pond, not for Ice Fishing"),
        ("ice", "drops = true", "drops must be a whole number, not true"),
        ("ice", "small_fish = 1.5", "small_fish must be a whole number, not 1.5"),
        ("ice", "drops = " + "9" * 900, "from 0 to 100, not a huge number"),
        ("ice", "diagonals = 1", "diagonals must be true or false, not 1"),
        ("ice", "reach = figure", 'text needs quotes; did you mean "figure"?'),
        ("ice", "reach = “figure”", "straight quotes"),
        ("ice", "drops: 3", "did you mean drops = 3?"),
        ("ice", "[rules]", 'unknown rule "rules"'),
        ("ice", 'board = ["AB", "C"]', "row 2 of the board has 1 holes, but row 1 has 2"),
        ("ice", 'board = ["AB", "BA"]', "floe A of the board is not in one piece"),
        ("ice", 'board = ["A1B"]', "letters from A to Z"),
        ("ice", 'board = ["AAß"]', "letters from A to Z"),
        ("ice", f'board = ["{"A" * 26}B"]', "1 to 26 letters"),
        ("ice", 'board = ["AAA"]', "a floe for each of the 2 players"),
        ("ice", 'board = ["AB"]', "more holes than the 2 players"),
        ("ice", 'white = ["move 1", "hack 1"]', 'needs a "fish" or an "any" face'),
        ("ice", 'white = ["any 0"]', "from 1 to 6, not 0"),
        ("ice", "white = []", "1 to 20 entries"),
        ("ice", 'blue = "calm 1"', "blue must be a list"),
        ("ice", "small_fish = 0\nbig_fish = 0", "cannot both be 0"),
        ("ice", "board = " + "[" * 495 + "]" * 495, "nested too deeply"),
        ("ice", "# " + "x" * 1000, "longer than 1,000 characters"),
        ("pond", "stiffness = nan", "stiffness must be a finite number"),
        ("pond", "stiffness = 0.6", "from 0.03 to 0.5, not 0.6"),
        ("pond", "stiffness = 0,06", "a number takes no comma"),
        ("pond", "frogs = 2026-01-01", "frogs must be a whole number"),
        ("pond", 'variant = "no_drops"', 'did you mean "no-drops"?'),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_refused_with_its_line_and_cause(game, line, reason):
    refused = refusal(f"# Our rules\n\n{line}\n# The end\n", game)
    assert reason in refused.reason
    assert refused.line == 3


@pytest.mark.parametrize("again", ["drops", "DROPS"])
def test_a_repeated_key_is_refused(again):
    assert str(refusal(f"drops = 1\n{again} = 2\n")) == 'line 2: the key "drops" is repeated'


@pytest.mark.parametrize("end", ["re", "reach =", 'reach = "fig', 'board = [\n"AAB",'])
def test_a_cut_off_last_line_is_named_as_such(end):
    refused = refusal(f"drops = 1\n{end}")
    assert (refused.reason, refused.line) == ("the last line is cut off", 2 + end.count("\n"))


def test_a_refusal_names_the_file(tmp_path):
    (tmp_path / "ours.toml").write_bytes(b"#" * 70_000)
    with pytest.raises(splashbox.Unreadable, match=r"ours\.toml, line 1: the file is larger"):
        read_rule_file(tmp_path / "ours.toml")


def test_rules_that_suit_two_players_may_not_suit_four():
    few = {"variant": "no-drops", "frogs": 1, "butterflies": 1, "bees": 1}
    assert splashbox.new_game("pond", 3, rules=few).scores == (1, 1, 1)
    with pytest.raises(splashbox.Unreadable, match="an animal for each of 4 players"):
        splashbox.new_game("pond", 4, rules=few)


@pytest.mark.parametrize("comment", ["", "# Sunday\n"])
def test_a_record_opened_as_house_rules_is_named_as_such(comment):
    refused = refusal(comment + splashbox.new_record("ice", ["Ada", "Bo"]).text(), "ice")
    assert refused.reason == "this is a game's record, not a house-rules file"


def test_a_refusal_has_all_that_a_page_needs_to_say_it_in_another_language():
    refused = refusal("drops = 101", "ice")
    assert refused.code == "unreadable"
    wanted = {"fault": "out-of-range", "key": "drops", "low": 0, "high": 100, "value": "101"}
    assert refused.details.items() >= wanted.items()


@pytest.mark.parametrize("read", [parse_rule_file, splashbox.parse_record])
def test_a_file_of_all_games_is_named_as_such(read):
    with pytest.raises(splashbox.Unreadable, match="a file of all games"):
        read('{"splashbox_games": 1, "games": [\n]}\n')


def test_deep_nesting_is_refused_at_its_line_and_brackets_in_text_do_not_count():
    brackets = "[" * 30
    start = f"# {brackets}\ngame = 'ice'\nname = '{brackets}'\n"
    assert parse_rule_file(start).name == brackets
    refused = refusal(start + "board = " + "[\n" * 5000)
    assert (refused.details["fault"], refused.line) == ("too-deep", 24)


@pytest.mark.parametrize("name", ["7", f'"{"long " * 20}"', '"\\u001b[2J"'])
def test_a_name_that_is_no_short_text_is_refused_at_its_line(name):
    refused = refusal(f'game = "ice"\nname = {name}')
    assert (refused.details["key"], refused.line) == ("name", 2)

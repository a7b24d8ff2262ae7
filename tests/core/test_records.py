import json
import pickle
import tracemalloc

import pytest

import splashbox
from splashbox.files import records
from tests.core.saving import each_way

ICE = """\
{"splashbox": 1, "game": "ice", "players": ["Ada", "美咲"], "rules": {"fish_to_end": 10}}
{"do": "start", "hole": "e4"}
{"do": "start", "hole": "g5"}
{"do": "roll", "white": "any 2", "blue": "drop 1"}
{"do": "hack", "hole": "d4"}
{"do": "fish", "hole": "d4"}
{"do": "catch", "small": 2, "big": 0}
{"do": "thaw", "floe": "H"}
{"do": "end"}
"""
POND = """\
{"splashbox": 1, "game": "pond", "players": ["Søren", "ليلى"]}
{"do": "roll", "animal": "frog", "colour": "red"}
{"do": "put", "x": 70.0, "y": 20.0, "rush": 0}
{"do": "rest", "poses": {"frog-1": [70.0, 20.0, 7.0, 0.99, 0, 0, 0.139]}, "fell": [], \
"tilt": [9.9, 2.8]}
"""
each_record = pytest.mark.parametrize("text", [ICE, POND], ids=["ice", "pond"])


def refusal(content):
    with pytest.raises(splashbox.Refusal) as caught:
        splashbox.parse_record(content)
    return caught.value


@each_record
def test_a_record_is_written_as_it_was_read_but_with_every_rule(text):
    record = splashbox.parse_record(text)
    header, *events = map(json.loads, record.text().splitlines())
    assert events == [json.loads(line) for line in text.splitlines()[1:]]
    assert header["rules"].keys() == record.rules.declared().keys()


@each_record
@each_way
def test_how_a_record_was_saved_makes_no_difference(text, saved):
    assert splashbox.parse_record(saved(text)).text() == splashbox.parse_record(text).text()


@each_record
def test_letter_case_matters_in_names_only(text):
    shouted, clean = splashbox.parse_record(text.swapcase()), splashbox.parse_record(text)
    assert (shouted.events, shouted.rules) == (clean.events, clean.rules)
    assert shouted.players == tuple(name.swapcase() for name in clean.players)


def test_any_name_survives_a_file(tmp_path):
    names = ["a\u2028b\x85c\nd", "\ud800", '"}\x00', "👩‍👧"]
    splashbox.new_record("ice", names).save(tmp_path / "names.jsonl")
    assert list(splashbox.read_record(tmp_path / "names.jsonl").players) == names
    assert len((tmp_path / "names.jsonl").read_text("utf-8").splitlines()) == 1


def test_unknown_header_keys_are_ignored():
    assert splashbox.parse_record(ICE.replace('"game"', '"place": {"at": "home"}, "game"')).events


def test_blank_lines_are_counted():
    assert refusal("\n\n" + ICE + '\n{"do": "end"}').line == 13


@pytest.mark.parametrize("content", [b"", b"\n \n", b"\x89PNG\r\n\x1a\n", b"\xef\xbb\xbf"])
def test_an_empty_or_unreadable_file_is_refused_at_line_1(content):
    assert refusal(content).line == 1


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "reason"),
    [
        (ICE, '"splashbox": 1', '"splashbox": 2', 1, "format 2 is newer"),
        (ICE, '"splashbox": 1', '"splashbox": true', 1, "whole number, not true"),
        (ICE, '"players"', '"player"', 1, 'did you mean "players" for "player"?'),
        (ICE, '"ice"', '"ise"', 1, 'unknown game "ise"; did you mean "ice"?'),
        (ICE, '"Ada", ', "", 1, "players must have 2 to 4 entries, not 1"),
        (ICE, '"Ada"', "7", 1, "name must be text, not 7"),
        (ICE, '{"fish_to_end": 10}', "null", 1, "rules must be an object"),
        (ICE, "fish_to_end", "fish_to_edn", 1, '"fish_to_edn"; did you mean "fish_to_end"?'),
        (ICE, '"hack"', '"hakc"', 5, 'unknown event "hakc"; did you mean "hack"?'),
        (ICE, '"floe"', '"flow"', 8, '"flow"; did you mean "floe"?'),
        (ICE, ', "big": 0', "", 7, 'catch needs the key "big"'),
        (ICE, '{"do": "end"}', '{"od": "end"}', 9, 'needs the key "do"'),
        (ICE, '{"do": "end"}', '["end"]', 9, "must be an object"),
        (ICE, '"big": 0', '"big": 0, "big": 0', 7, 'the key "big" is repeated'),
        (ICE, '"big": 0', '"big": 0, "BIG": 1', 7, 'the key "big" is repeated'),
        (ICE, '"small": 2', '"small": 1.5', 7, "small must be a whole number, not 1.5"),
        (ICE, '"small": 2', '"small": 2.0', 7, "small must be a whole number, not 2.0"),
        (ICE, '"small": 2', '"small": true', 7, "small must be a whole number, not true"),
        (ICE, '"small": 2', '"small": -1', 7, "from 0 to 1,000, not -1"),
        (ICE, '"small": 2', '"small": ' + "9" * 5000, 7, "more than 400 digits"),
        (ICE, '"any 2"', '"anny 2"', 4, 'did you mean "any"?'),
        (ICE, '"drop 1"', "null", 4, "must be text, not null"),
        (ICE, ', "blue": "drop 1"', "", 4, 'cannot show "any 2" alone'),
        (ICE, '"e4"', '"4e"', 2, 'a hole is named like "e4", not "4e"'),
        (ICE, '"e4"', r'"\u001b[2J"', 2, r'not "\x1b[2J"'),
        (ICE, '"e4"', "[" * 30 + "]" * 30, 2, "more than 20 levels"),
        (ICE, '"e4"', "[" * 30_000 + "]" * 30_000, 2, "more than 20 levels"),
        (ICE, '"e4"', '"' + "e" * 70_000 + '"', 2, "longer than 65,536 characters"),
        (ICE, '"e4"}', '"e4",}', 2, "this is not JSON"),
        (POND, '"x": 70.0', '"x": NaN', 3, "finite number, not NaN"),
        (POND, '"x": 70.0', '"x": -Infinity', 3, "finite number, not -Infinity"),
        (POND, '"x": 70.0', '"x": 1e999', 3, "x must be a finite number"),
        (POND, '"x": 70.0', '"x": ' + "9" * 399, 3, "x must be a finite number"),
        (POND, '"x": 70.0, "y": 20.0', '"x": 1.7e308, "y": 1.7e308', 3, "not on the disc"),
        (POND, '"x": 70.0', '"x": "70"', 3, 'x must be a number, not "70"'),
        (POND, '"rush": 0', '"rush": 1.1', 3, "rush must be from 0 to 1"),
        (POND, '"rush": 0', '"rush": false', 3, "rush must be a number, not false"),
        (POND, '"colour"', '"color"', 2, 'did you mean "colour"?'),
        (POND, ", 0.139", "", 4, "the pose of frog-1 must have 7 entries, not 6"),
        (POND, "[9.9, 2.8]", "[9.9]", 4, "tilt must have 2 entries"),
        (POND, '"frog-1"', '"forg-1"', 4, 'did you mean "frog-1"?'),
    ],
    ids=lambda value: "" if value in (ICE, POND) else str(value)[:24],
)
def test_a_fault_is_refused_with_its_line_and_cause(text, old, new, line, reason):
    refused = refusal(text.replace(old, new, 1))
    assert refused.line == line
    assert reason in refused.reason


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_last_line_that_is_cut_off_anywhere_is_named_as_such(encoding):
    whole = POND.rstrip().encode(encoding)
    breaks = [len(POND[:i].encode(encoding)) for i in range(len(POND)) if POND[i] == "\n"]
    for length in range(4, len(whole)):
        if all(not 0 <= length - end <= 2 for end in breaks):
            refused = refusal(whole[:length])
            assert refused.reason == "the last line is cut off"
            assert refused.line == 1 + sum(end < length for end in breaks)


def test_text_in_an_old_code_page_is_refused_rather_than_guessed():
    refused = refusal(POND.replace("ليلى", "Bo").encode("cp1252"))
    assert refused.reason == "this is not Unicode text; save the file as UTF-8"


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "huge.jsonl").open("wb") as file:
        file.truncate(records.LARGEST_RECORD + 1)
    with pytest.raises(splashbox.Unreadable, match=r"huge\.jsonl, line 1: the file is larger than"):
        splashbox.read_record(tmp_path / "huge.jsonl")


def test_a_refused_event_leaves_the_record_as_it_was():
    record = splashbox.parse_record(ICE)
    with pytest.raises(splashbox.Illegal):
        record.play({"do": "end"})
    assert record.text() == splashbox.parse_record(ICE).text()


def test_a_refusal_crosses_between_processes_whole():
    refused = pickle.loads(pickle.dumps(refusal(ICE.replace('"H"', '"G"'))))
    assert (refused.code, refused.details) == ("floe-taken", {"floe": "G"})
    assert str(refused) == "line 8: a figure stands on floe G"


def test_house_rules_opened_as_a_record_are_named_as_such():
    for text in ("# House rules\n", 'game = "ice"\n', "# Ours\n" * 200 + "drops = 1"):
        with pytest.raises(splashbox.Unreadable, match="a house-rules file, not a game's record"):
            splashbox.parse_record(text)


@pytest.mark.parametrize(
    ("text", "line"),
    [("# Sunday\n" + ICE, 1), ("\n// Sunday\n" + ICE, 2), (ICE.rstrip() + " # Bo's turn", 9)],
    ids=["hash", "slashes", "last line"],
)
def test_a_comment_in_a_record_is_named_as_such(text, line):
    refused = refusal(text)
    assert refused.line == line
    assert "this is not JSON: it allows no comments, but one begins at column" in refused.reason


def test_a_whole_last_line_with_something_after_it_is_not_called_cut_off():
    assert refusal(ICE.rstrip() + ",").reason == "this is not JSON: extra data at column 14"


def with_header(**more):
    header, events = ICE.split("\n", 1)
    return f"{json.dumps(json.loads(header) | more)}\n{events}"


def header_of(record):
    return json.loads(record.text().splitlines()[0])


def test_the_header_keeps_ids_stand_ins_seconds_and_a_puzzle():
    more = {
        "seats": [{"picture": "fox", "id": "Zq3_x-9"}, {"bot": "mine:Bot", "stand_ins": 2}],
        "seconds": [12.5],
        "puzzle": {"id": "ice-7", "stage": 1, "from": 2, "goal": {"fish": 2}},
    }
    assert header_of(splashbox.parse_record(with_header(**more))).items() >= more.items()


@pytest.mark.parametrize("seconds", [7, "7", [-1], [True], ["7"], [1e300], [1, 2], {"1": 7}, None])
def test_seconds_that_make_no_sense_are_ignored(seconds):
    assert "seconds" not in header_of(splashbox.parse_record(with_header(seconds=seconds)))


def test_an_id_or_stand_ins_that_makes_no_sense_leaves_the_rest_of_the_seat():
    seats = [{"picture": "fox", "id": 7}, {"bot": "easy", "stand_ins": "two"}]
    kept = header_of(splashbox.parse_record(with_header(seats=seats)))["seats"]
    assert kept == [{"picture": "fox"}, {"bot": "easy"}]


def test_a_record_with_more_seconds_than_fit_on_a_line_still_opens():
    record = splashbox.parse_record(ICE)
    record.seconds = [12.5] * 20_000
    assert splashbox.parse_record(record.text()).events == record.events


def test_nesting_is_refused_past_twenty_levels_and_brackets_in_text_do_not_count():
    def nested(levels):
        return with_header(note=json.loads("[" * (levels - 1) + "]" * (levels - 1)))

    assert splashbox.parse_record(nested(20)).events
    assert refusal("\n" + nested(21)).details["fault"] == "too-deep"
    assert refusal("\n" + nested(21)).line == 2
    assert splashbox.parse_record(with_header(players=['"\\' + "[" * 30, "Bo"])).events


@pytest.mark.parametrize("line", ["{}\n", "\n", "#\n"])
def test_a_file_of_many_short_lines_is_refused_without_holding_them_all(line):
    content = line.encode() * 1_000_000
    tracemalloc.start()
    refused = refusal(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert refused.line == 1
    assert peak < 2 * len(content)

import json
import os
import statistics
import subprocess
import sys
from collections import Counter

import pytest

from splashbox import read_record
from tests.command import splashbox
from tests.lab.running import OWN, json_of, lab, rows_of, timeless

ICE = "simulate ice --games 6 --bots easy,random --seed 1"


@pytest.mark.parametrize(
    "line",
    [
        "simulate ice --games 30 --bots easy,random,easy",
        "simulate pond --games 40 --bots easy,random,random,easy --physics quick",
        "simulate pond --games 2 --bots random,random --preset short",
    ],
)
def test_the_statistics_are_those_of_the_records(line, tmp_path):
    study = json_of(line, "--seed", 3, "--records", tmp_path / "new" / "folder")
    records = [read_record(path) for path in sorted(tmp_path.glob("new/folder/*.jsonl"))]
    by_name, by_seat = Counter(), Counter()
    for record in records:
        winners = record.position.outcome.winners
        for seat in winners:
            by_name[record.players[seat]] += 1 / len(winners) / len(records)
            by_seat[seat] += 1 / len(winners) / len(records)

    assert (study["games"], study["unfinished"]) == (len(records), 0)
    assert study["events"] == sum(len(record.events) for record in records)
    assert study["turns"]["median"] == statistics.median(r.position.turns for r in records)
    assert study["seconds"] > 0
    assert [bot["name"] for bot in study["bots"]] == line.split()[5].split(",")
    for seat, name in enumerate(records[0].players):
        bot = study["bots"][seat]
        assert bot["low"] <= bot["wins"] == pytest.approx(by_name[name])
        assert bot["high"] >= bot["wins"]
        assert study["seats"][seat]["wins"] == pytest.approx(by_seat[seat])


def test_unfinished_games_are_left_out_of_the_wins():
    study = json_of("simulate ice --games 40 --bots easy,easy --seed 1 --max-events 130")
    assert 0 < study["unfinished"] < study["games"] == 40
    assert sum(bot["wins"] for bot in study["bots"]) == pytest.approx(1)


def test_when_no_game_finishes_nothing_is_claimed():
    study = json_of(ICE, "--max-events", 10)
    assert (study["unfinished"], study["events"]) == (6, 60)
    assert study["bots"][0] == {"name": "easy", "wins": 0, "low": 0, "high": 1}
    assert study["ties"] == {"value": None, "low": None, "high": None}
    assert "Unfinished after 10 events: 6" in lab(ICE, "--max-events", 10).out


def test_without_a_seed_one_is_drawn_and_told():
    line = "simulate ice --games 2 --bots easy,easy"
    studies = [json_of(line) for _ in range(3)]
    assert len({study["seed"] for study in studies}) > 1
    assert timeless(json_of(line, "--seed", studies[0]["seed"])) == timeless(studies[0])


def test_minutes_follow_the_stated_time_for_a_turn():
    study = json_of(ICE, "--turn-seconds", 45)
    assert study["minutes"]["median"] == study["turns"]["median"] * 0.75
    assert "minutes, at 45 s a turn" in lab(ICE, "--turn-seconds", 45).out


def test_a_rules_file_changes_the_preset(tmp_path):
    (tmp_path / "ours.toml").write_text("Fish_To_End = 3", encoding="utf-16")
    rules = json_of(ICE, "--preset", "Beginner", "--rules", tmp_path / "ours.toml")["rules"]
    assert (rules["fish_to_end"], rules["blue"]) == (3, [])


def test_the_table_names_the_physics_and_the_games_own_statistics():
    status, out, err = lab("simulate pond --games 5 --bots easy,easy --physics quick")
    assert status == 0
    for words in ("quick physics", "easy #2", "seat 1", "comebacks", "ties", "clearing is reached"):
        assert words in out
    assert "5/5 games" in err


def test_rules_that_cannot_tip_the_disc_are_played_with_a_warning(tmp_path):
    (tmp_path / "stiff.toml").write_text("stiffness = 0.5\nfrogs = 1")
    line = "simulate pond --games 1 --bots easy,easy --physics quick --max-events 50 --rules"
    status, _, err = lab(line, tmp_path / "stiff.toml")
    assert status == 0
    assert "too stiff" in err


def test_the_csv_has_one_row_a_game(tmp_path):
    json_of(ICE, "--csv", tmp_path / "games.csv", "--records", tmp_path)
    rows = rows_of(tmp_path / "games.csv")
    assert [row["source"] for row in rows] == list("012345")
    for row, path in zip(rows, sorted(tmp_path.glob("*.jsonl")), strict=True):
        record = read_record(path)
        assert (row["player_0"], row["player_1"]) == record.players
        assert (int(row["score_0"]), int(row["score_1"])) == record.position.scores
        assert int(row["turns"]) == record.position.turns
        assert float(row["win_0"]) + float(row["win_1"]) == 1


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        ("--games 0", 2, "--games"),
        ("--games 1.5", 2, "--games"),
        ("--jobs 0", 2, "--jobs"),
        ("--jobs 2 --cluster tcp://127.0.0.1", 2, "its own workers"),
        ("--max-events 0", 2, "--max-events"),
        ("--physics fast", 2, "--physics"),
        ("--turn-seconds nan", 2, "--turn-seconds"),
        ("--turn-seconds 0", 2, "--turn-seconds"),
        ("--bots easy", 1, "from 2 to 4, not 1"),
        ("--bots easy,easy,easy,easy,easy", 1, "from 2 to 4, not 5"),
        ("--bots easy,clevr", 1, 'did you mean "clever"'),
        ("--bots easy,no_such_module:Bot", 1, "No module named"),
        ("--preset beginer", 1, 'did you mean "beginner"'),
        ("--rules nowhere.toml", 1, "nowhere.toml"),
        ("--rules two.toml --bots easy,easy,easy", 1, "two.toml: the board needs a floe"),
        ("--report nowhere/page.html", 1, "cannot write"),
        ("--site https://example.org", 1, "add --report"),
        ("--report a.html --site example.org", 2, "whole address"),
        ("--report a.html --site javascript:go()", 2, "whole address"),
        ("--report .", 1, "cannot write"),
        ("--report kept.csv", 1, "choose another name"),
        ("--rules two.toml --report two.toml", 1, "choose another name"),
        ("--report mybot.py", 1, "choose another name"),
        ("--csv mybot.py", 1, "choose another name"),
        ("--records two.toml", 1, "cannot write"),
    ],
)
def test_a_bad_flag_is_refused_before_a_game_is_played_or_a_file_is_touched(
    flags, status, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "two.toml").write_text('board = ["AABB"]')
    (tmp_path / "kept.csv").write_text("earlier work")
    usual = {"--games": "2", "--bots": f"easy,{OWN}Raises", "--csv": "kept.csv"}
    others = [word for flag in usual.items() if flag[0] not in flags for word in flag]
    ran = lab(f"simulate ice {flags}", *others)
    assert (ran.status, ran.out) == (status, "")
    assert cause in ran.err
    assert (tmp_path / "kept.csv").read_text() == "earlier work"
    assert len(list(tmp_path.iterdir())) == 2


def test_records_of_other_games_with_the_same_seed_are_not_replaced(tmp_path):
    assert [lab(ICE, "--records", tmp_path).status for _ in range(2)] == [0, 0]
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, _, err = lab(ICE, "--preset", "little", "--records", tmp_path)
    assert (status, "holds another game" in err) == (1, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_files_are_written_although_nobody_reads_what_is_printed(tmp_path):
    line = "simulate ice --games 2 --bots easy,easy --physics quick --max-events 9 --luck-games 0"
    command = [sys.executable, "-m", "splashbox", *line.split(), "--report", "a.html", "--csv", "a"]
    reading, writing = os.pipe()
    os.close(reading)
    subprocess.run(command, cwd=tmp_path, stdout=writing, stderr=writing, check=False)
    os.close(writing)
    assert (tmp_path / "a.html").read_text("utf-8").rstrip().endswith("</html>")
    assert len(rows_of(tmp_path / "a")) == 2


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.write_bytes", full)
    status, _, err = lab(ICE, "--records", tmp_path)
    assert status == 1
    assert "000000.jsonl: No space left on device" in err


def test_an_own_bot_may_answer_in_json():
    as_events, as_json = (
        json_of(f"simulate ice --games 3 --seed 1 --bots easy,{OWN}{name}")
        for name in ("Anything", "InJson")
    )
    assert as_json["events"] == as_events["events"]
    assert as_json["bots"][1]["name"] == f"{OWN}InJson"


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "failed at event 2: ZeroDivisionError: division by zero (bots.py:"),
        ("Exits", "failed at event 2: SystemExit"),
        ("Cheats", "played catch 15 0 as event 2, which is refused: nobody is fishing"),
        ("Silent", "an event must be an object"),
    ],
)
def test_a_broken_bot_is_named_with_its_game_and_the_cause(bot, cause):
    status, out, err = lab(f"simulate ice --games 3 --seed 9 --bots easy,{OWN}{bot}")
    assert (status, out) == (1, "")
    assert f'in game 0 of seed 9, the bot "{OWN}{bot}"' in err
    assert cause in err


def test_what_a_bot_prints_stays_out_of_the_json():
    status, out, err = lab(f"simulate ice --games 1 --json --bots easy,{OWN}Chatty")
    assert (status, json.loads(out)["games"]) == (0, 1)
    assert "thinking" in err


def test_a_terminal_that_knows_only_ascii_gets_the_table(tmp_path):
    rules = tmp_path / "blåbær.toml"
    rules.write_text("fish_to_end = 2")
    ran = splashbox(*ICE.split(), "--rules", rules, PYTHONIOENCODING="ascii", FORCE_COLOR="1")
    assert ran.returncode == 0
    assert (ran.stdout + ran.stderr).isascii()
    assert "bl\\xe5b\\xe6r.toml" in ran.stdout
    assert "\\u" not in ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("flags", "status"), [("--jobs 2", 0), ("--report page.html", 1), ("--cluster=", 1)]
)
def test_only_the_report_and_the_cluster_need_the_lab_extra(flags, status, tmp_path):
    for name in ("dask", "distributed", "jinja2", "matplotlib", "scipy"):
        (tmp_path / f"{name}.py").write_text(f"raise ModuleNotFoundError(name={name!r})")
    command = [sys.executable, "-m", "splashbox", *ICE.split(), *flags.split()]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert ran.returncode == status
    assert ('[lab]"' in ran.stderr) == bool(status)
    assert ("6 games" in ran.stderr) != bool(status)

import json

import pytest

from splashbox import __version__, new_record
from tests.command import splashbox
from tests.released import released_part
from tests.samples import CASES

EXPECTED = {
    name: result
    for path in sorted(CASES.glob("expected*.json"))
    for name, result in json.loads(path.read_bytes()).items()
}


@pytest.fixture(scope="module")
def replayed():
    run = splashbox("replay", "--json", *(CASES / name for name in EXPECTED))
    assert (run.returncode, run.stderr) == (1, "")
    return dict(zip(EXPECTED, map(json.loads, run.stdout.splitlines()), strict=True))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_gives_its_expected_result(name, replayed):
    result, expected = replayed[name], EXPECTED[name]
    if "error" in expected:
        assert result["error"]["line"] == expected["error"]["line"]
        assert result["error"]["reason"]
    else:
        assert sorted(result["legal"], key=str) == sorted(expected["legal"], key=str)
        assert released_part(result, expected) | {"legal": []} == expected | {"legal": []}


def test_every_case_has_an_expected_result():
    assert EXPECTED.keys() == {path.name for path in CASES.glob("*.jsonl")}


def test_a_missing_file_or_a_folder_is_refused_at_line_1(tmp_path):
    run = splashbox("replay", "--json", tmp_path / "missing.jsonl", tmp_path)
    assert [json.loads(line)["error"]["line"] for line in run.stdout.splitlines()] == [1, 1]


def test_people_get_the_position_or_the_file_line_and_cause():
    refused = CASES / "ice-refused-fish.jsonl"
    run = splashbox("replay", refused, CASES / "ice-classic-2-players.jsonl")
    assert run.stderr == f"splashbox: {refused}, line 9: no pip is left\n"
    assert "seat 0 won (full-tub); scores 17, 3" in run.stdout


def test_names_stay_text_in_any_terminal(tmp_path):
    new_record("pond", ["\x1b[2J[bold]Ada", "Søren 美咲"]).save(tmp_path / "names.jsonl")
    run = splashbox("replay", tmp_path / "names.jsonl", PYTHONIOENCODING="ascii")
    assert run.returncode == 0
    assert r"0 \x1b[2J[bold]Ada, 1 S\xf8ren \u7f8e\u54b2" in run.stdout


def test_wrong_usage_exits_with_2():
    assert splashbox("replay").returncode == 2


def test_the_version_is_shown():
    assert splashbox("--version").stdout == f"splashbox {__version__}\n"

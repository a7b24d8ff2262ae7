"""The files in tests/golden were written by a release. They are never rewritten."""

import json
from pathlib import Path

import pytest

import splashbox
from splashbox.files import read_rule_file

GOLDEN = Path(__file__).parents[1] / "golden"
SUMMARIES = json.loads((GOLDEN / "records.json").read_bytes())


@pytest.mark.parametrize("name", SUMMARIES)
def test_fault_12_a_released_record_opens_whole(name):
    header, *events = map(json.loads, (GOLDEN / name).read_bytes().splitlines())
    record = splashbox.read_record(GOLDEN / name)
    assert list(record.players) == header["players"]
    assert record.rules.to_json().items() >= header["rules"].items()
    assert [event.to_json() for event in record.events] == events
    assert splashbox.summary(record.position).items() >= SUMMARIES[name].items()


@pytest.mark.parametrize("name", ["ice-beginner", "pond-dragonfly"])
def test_fault_12_a_released_house_rules_file_opens_whole(name):
    expected = splashbox.read_record(GOLDEN / f"{name}.jsonl").rules
    assert read_rule_file(GOLDEN / f"{name}.toml").rules == expected

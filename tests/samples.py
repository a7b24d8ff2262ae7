"""The records in tests/cases, whose expected results are in the JSON files beside them."""

from pathlib import Path

CASES = Path(__file__).with_name("cases")


def case(name, events=None):
    """The text of a record, cut after so many events (or, if negative, before the last few)."""
    header, *lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return "\n".join([header, *lines[:events]]) + "\n"

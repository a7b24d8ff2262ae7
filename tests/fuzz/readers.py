"""Fuzzes the readers of records, house rules and files of all games. They may only refuse.

Run, after `pip install atheris`: python -m tests.fuzz.readers CORPUS_FOLDER -max_total_time=300
"""

import asyncio
import json
import shutil
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["splashbox", "tomllib"]):
    import splashbox
    from splashbox.core.refusals import printable
    from splashbox.files.rule_files import parse_rule_file, rule_file_text
    from splashbox.files.shelf import write_shelf
    from splashbox.files.text import SHELF_KEY
    from splashbox.games import GAMES
    from splashbox.table.refusals import TableRefusal
    from tests.table.device import Device

TESTS = Path(__file__).parents[1]


def read_record(content):
    record = splashbox.parse_record(content)
    assert splashbox.parse_record(record.text().encode()).position == record.position
    assert str(record.position)
    assert record.position._repr_svg_()


def read_rules(content):
    game, rules, *_ = parse_rule_file(content)
    assert parse_rule_file(rule_file_text(game, rules)).rules == rules
    assert game.start(rules, 2).awaits
    rules.warnings()


async def read_shelf(content):
    """A file is added whole or not at all, and its games can be shown and exported again."""
    device = Device()
    try:
        added = (await device.import_shelf(body=content))["added"]
    except splashbox.Refusal:
        assert await device.list_rooms() == []
        raise
    again = await device.import_shelf(body=(await device.export_shelf()).encode())
    assert again == {"added": 0, "continued": 0, "unchanged": added}
    for room in await device.list_rooms():
        await device.get_room(room["id"])


def read(content):
    is_shelf = SHELF_KEY.encode() in content[:40]
    try:
        if is_shelf:
            asyncio.run(read_shelf(content))
        else:
            (read_record if b"{" in content[:6] else read_rules)(content)
    except splashbox.Refusal as refusal:
        crashed = (
            isinstance(refusal, TableRefusal) and refusal.temporary
        )  # As a failed job is told.
        if crashed or printable(refusal.reason) != refusal.reason or not (refusal.line or is_shelf):
            raise


def seed(corpus):
    shutil.copytree(TESTS / "cases", corpus, dirs_exist_ok=True)
    for name, game in GAMES.items():
        lines = rule_file_text(game, game.classic).splitlines(keepends=True)
        settings = "".join(line for line in lines if not line.startswith("#"))
        (corpus / f"{name}.toml").write_text(settings, "utf-8")
        (corpus / f"{name}-wide.toml").write_text(settings, "utf-16")
    for number, game in enumerate(
        json.loads((TESTS / "golden/shelf-1.json").read_bytes())["games"]
    ):
        lines = game["record"].splitlines(keepends=True)
        copies = [game | {"record": "".join(lines[:length])} for length in (1, 6)]
        (corpus / f"shelf-{number}.json").write_text(
            write_shelf({"games": map(json.dumps, copies)}), "utf-8"
        )


if __name__ == "__main__":
    seed(Path(sys.argv[1]))
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()

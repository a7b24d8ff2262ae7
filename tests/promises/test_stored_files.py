"""The files in tests/golden were written by a release. They are never rewritten."""

import asyncio
import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

import splashbox
from splashbox.files.rule_files import read_rule_file
from tests.released import released_part
from tests.server.client import Client
from tests.serving import Server, bearer
from tests.table.device import Device

GOLDEN = Path(__file__).parents[1] / "golden"
MIGRATIONS = Path(splashbox.__file__).parent / "server/sql/migrations/versions"
PAGES_OWN = ("position", "next_whole_round", "can_call_last_round")
"""Keys of a room that only the page has ever used. No release has promised them."""
SUMMARIES = json.loads((GOLDEN / "records.json").read_bytes())


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_released_record_opens_whole(name):
    header, *events = map(json.loads, (GOLDEN / name).read_bytes().splitlines())
    record = splashbox.read_record(GOLDEN / name)
    assert list(record.players) == header["players"]
    assert record.rules.to_json().items() >= header["rules"].items()
    written = json.loads(record.text().splitlines()[0])
    for key in ("seats", "seconds", "puzzle"):
        assert written.get(key) == header.get(key)
    assert [event.to_json() for event in record.events] == events
    assert splashbox.summary(record.position).items() >= SUMMARIES[name].items()


@pytest.mark.parametrize("name", sorted(file.stem for file in GOLDEN.glob("*.toml")))
def test_a_released_house_rules_file_opens_whole(name):
    expected = splashbox.read_record(GOLDEN / f"{name}.jsonl").rules
    file = GOLDEN / f"{name}.toml"
    opened = read_rule_file(file)
    assert opened.rules == expected
    assert opened.name == tomllib.loads(file.read_text("utf-8")).get("name")


def test_a_released_file_of_all_games_brings_its_children_progress_and_rules():
    content = (GOLDEN / "shelf-1-household.json").read_bytes()

    async def restore():
        device = Device()
        await device.import_shelf(body=content)
        trail = await device.get_trail(game="pond", child="Zq3_x-9aLk")
        return await device.get_household(), trail, json.loads(await device.export_shelf())

    household, trail, exported = asyncio.run(restore())
    assert [person["name"] for person in household["people"]] == ["Zoë", "Mum"]
    assert trail["next"] == "pond-2"
    assert released_part(exported, json.loads(content)) == json.loads(content)


@pytest.mark.parametrize("revision", sorted(file.name[1:5] for file in MIGRATIONS.glob("r*.py")))
def test_a_released_database_opens_whole_and_is_played_on(tmp_path, revision):
    told = json.loads((GOLDEN / f"database-{revision}.json").read_bytes())
    shutil.copy(GOLDEN / f"database-{revision}.sqlite", tmp_path / "splashbox.db")
    (tmp_path / "household.key").write_text(told["household"], encoding="utf-8")
    with Server(tmp_path, command="play") as server:
        link = {"code": re.findall(r"#pair=([\w-]+)", server.output)[0]}
        assert server.http.post("/api/pairings/key", json=link).json()["key"] == told["household"]
        listed = server.http.get("/api/rooms", headers=bearer(told["household"])).json()
        assert {room["id"] for room in listed} == {saved["room"]["id"] for saved in told["rooms"]}
        for saved in told["rooms"]:
            host = Client(server, saved["room"], told["household"])
            promised = {key: value for key, value in saved["room"].items() if key not in PAGES_OWN}
            assert released_part(host.room(), promised) == promised
            assert host.events() == saved["events"]

        for path, answer in told.get("answers", {}).items():
            now = server.http.get(path, headers=bearer(told["household"])).json()
            assert released_part(now, answer) == answer

        ice, pond, *_ = (Client(server, saved["room"], saved["token"]) for saved in told["rooms"])
        assert ice.undo().status_code == 200
        assert ice.holding(told["guest"]).room()["you"]["seats"] == [1]
        of_guest = server.http.get("/api/rooms", headers=bearer(told["guest"])).json()
        assert [room["id"] for room in of_guest] == [ice.opened["id"]]
        assert pond.join(told["invite"]).json()["seat"] == 2
        assert pond.play({"do": "roll"})["version"] > pond.opened["version"]

"""Records and house rules that a page uploads, and the replay viewer's pages."""

import asyncio

import pytest
from starlette.requests import Request

import splashbox
from splashbox.server import api
from splashbox.table.refusals import TableRefusal
from tests.samples import case
from tests.server.client import Client

RECORD = case("ice-classic-3-players")


def test_an_uploaded_record_is_read_as_the_command_line_reads_it(server):
    as_windows_saves_it = RECORD.replace("\n", " \r\n\r\n").replace('"do"', '"Do"').encode("utf-16")
    checked = server.http.post("/api/records", content=as_windows_saves_it).json()
    assert checked["record"] == splashbox.parse_record(RECORD).text()

    cut = server.http.post("/api/records", content=RECORD[:-9]).json()
    assert cut["detail"] == f"line {RECORD.count(chr(10))}: the last line is cut off"


def test_house_rules_go_to_a_file_and_come_back(server):
    body = {"game": "pond", "preset": "travel", "rules": {"frogs": 1, "stiffness": 0.5}}
    checked = server.http.post("/api/rules", json=body).json()
    assert (checked["rules"]["variant"], list(checked["warnings"])) == ("travel", ["cannot-tip"])
    file = checked["file"].encode("utf-16")
    assert server.http.post("/api/rules/file", content=file).json() == checked

    typo = server.http.post("/api/rules/file?game=pond", content="\nfrgos = 2").json()
    assert typo["detail"] == 'line 2: unknown rule "frgos"; did you mean "frogs"?'


@pytest.mark.parametrize("name", ["ice-classic-4-players", "pond-classic-ends"])
def test_a_replay_has_every_step_and_a_curve_that_ends_with_the_winners(server, name):
    host = Client.continuing(server, case(name))
    replay, steps = host.get("/replay").json(), []
    while len(steps) < replay["events"]:
        steps += host.get("/replay", start=len(steps)).json()["steps"]
    assert [step["event"] for step in steps] == host.events()

    chances = [point["chances"] for point in replay["curve"]]
    assert all(sum(each) == pytest.approx(1, abs=0.01) for each in chances)
    assert [seat for seat, chance in enumerate(chances[-1]) if chance] == host.opened["winners"]
    assert replay["turning_points"]
    assert server.http.post("/api/replays", content=case(name)).json()["curve"] == replay["curve"]
    assert host.get("/replay", start=-1).status_code == 422


def test_an_upload_may_be_slow_but_one_that_falls_silent_is_given_up(monkeypatch):
    def upload(chunks, then_silent):
        messages = [{"type": "http.request", "body": b"x", "more_body": True}] * chunks

        async def receive():
            await asyncio.sleep(0.1)
            if not messages and then_silent:
                await asyncio.Event().wait()
            return messages.pop() if messages else {"type": "http.request"}

        return asyncio.run(api._read_body(Request({"type": "http"}, receive), limit=100))

    monkeypatch.setattr(api, "_SILENCE_SECONDS", 1.5)
    assert upload(20, then_silent=False) == b"x" * 20
    with pytest.raises(TableRefusal):
        upload(1, then_silent=True)

"""A client that plays game after game, retries whatever got no answer, and notes all it is told."""

import threading
import time
import uuid
from collections import Counter
from random import Random

import httpx

import splashbox
from tests.server.moves import any_move
from tests.serving import TIMEOUT, bearer

LONGEST_LEAD = 10


class Family(threading.Thread):
    def __init__(self, seed, servers, game, bot=None):
        super().__init__(daemon=True)
        self.rng = Random(seed)
        self.servers, self.game = servers, game
        self.players = [{"name": "Ada"}, {"name": "Bo", "bot": bot}]
        self.http = httpx.Client(
            timeout=TIMEOUT, trust_env=False, verify=False, headers=bearer(uuid.uuid4().hex)
        )
        self.peers = []
        self.stopping = False
        self.failure = None
        self.counts = Counter()
        self.told = {}
        """For each room, the events of each change that was told and not undone."""

    def run(self):
        try:
            while not self.stopping:
                self._play(self._ask("POST", "", game=self.game, players=self.players).json())
        except BaseException as failure:
            self.failure = failure

    def _play(self, room):
        path = f"/{room['id']}"
        told = self.told[path] = []
        while not room["over"]:
            bots_turn = room["players"][room["turn"]]["bot"]
            if self.stopping and not bots_turn:
                return
            if not bots_turn and self._is_ahead():
                time.sleep(0.01)
                continue
            answer = None if bots_turn else self._move(path, room)
            if answer is None:
                time.sleep(0.02)
                answer = self._ask("GET", f"{path}?since={room['version']}").json()
                movers = {change["steps"][0]["seat"] for change in answer["changes"]}
                assert all(room["players"][seat]["bot"] for seat in movers), "a move unasked"
                self.counts["bot moves"] += len(answer["changes"])
            assert answer["version"] == room["version"] + len(answer["changes"]), (room, answer)
            for change in answer["changes"]:
                if change["kind"] == "undo":
                    told.pop()
                else:
                    told.append([step["event"] for step in change["steps"]])
            room = answer

    def _is_ahead(self):
        """The ice is faster, so it waits for the pond, and the other way round."""
        lead = sum(f.counts["moves"] * (1 if f.game == self.game else -1) for f in self.peers)
        return lead > LONGEST_LEAD

    def _move(self, path, room):
        if room["undo_seat"] is not None and self.rng.random() < 0.1:
            answer = self._ask("POST", f"{path}/undo", version=room["version"])
        else:
            event = any_move(room, self.rng)
            answer = self._ask("POST", f"{path}/events", version=room["version"], event=event)
        self.counts["moves"] += 1
        self.counts[f"{self.game} moves"] += 1
        return answer.json()

    def _ask(self, method, path, **body):
        """Ask any server, again and again with the same key, until one gives a definite answer."""
        key = {"Idempotency-Key": uuid.uuid4().hex}
        deadline = time.monotonic() + TIMEOUT
        while time.monotonic() < deadline:
            url = f"{self.rng.choice(self.servers).url}/api/rooms{path}"
            try:
                answer = self.http.request(method, url, json=body or None, headers=key)
            except httpx.ConnectError:
                pass
            except httpx.TransportError:
                self.counts["requests cut off"] += 1
            else:
                if answer.status_code != 503:
                    assert answer.is_success, answer.text
                    return answer
                self.counts["answers 503"] += 1
            time.sleep(0.1)
        raise AssertionError("no server answered")

    def check(self):
        """Each record replays, and is exactly what was told: nothing lost, and nothing twice."""
        listed = [f"/{room['id']}" for room in self._ask("GET", "").json()]
        assert sorted(listed) == sorted(self.told)
        for path, told in self.told.items():
            record = splashbox.parse_record(self._ask("GET", f"{path}/record").content)
            events = [event.to_json() for event in record.events]
            assert events == [event for change in told for event in change], path
            room, summary = self._ask("GET", path).json(), splashbox.summary(record.position)
            assert {key: room[key] for key in summary} == summary
            self.counts["records"] += 1

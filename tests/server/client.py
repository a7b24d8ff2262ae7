"""A program at a table, which knows nothing but HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random

from websockets.sync.client import connect

from tests.server.moves import any_move, record_of, spoken
from tests.server.schema import check_answer
from tests.serving import TIMEOUT, bearer, wait_until


class Client:
    """Holds one token for one room."""

    def __init__(self, server, room, token=None):
        self.server, self.opened, self.token = server, room, token
        self.path = f"/api/rooms/{room['id']}"

    @classmethod
    def host(cls, server, *arguments, **more):
        room = server.open_room(*arguments, **more)
        return cls(server, room, room["token"])

    @classmethod
    def continuing(cls, server, record, **more):
        """The host of a record, given as text or as its lines' objects."""
        answer = server.http.post("/api/rooms", json={"record": record_of(record), **more})
        assert answer.status_code == 201, answer.text
        return cls(server, answer.json(), answer.json()["token"])

    def holding(self, token):
        return Client(self.server, self.opened, token)

    def through(self, server):
        return Client(server, self.opened, self.token)

    def guest(self, invite=None, **looks):
        seated = self.holding(None).join(invite, **looks)
        assert seated.status_code == 201, seated.text
        return self.holding(seated.json()["token"])

    def join(self, invite=None, key=None, **looks):
        return self.post("/seats", key, invite=invite or self.opened["invite"], **looks)

    def get(self, route="", **query):
        return self.server.http.get(self.path + route, params=query, headers=bearer(self.token))

    def post(self, route, key=None, /, **body):
        headers = bearer(self.token) | ({"Idempotency-Key": key} if key else {})
        return self.server.http.post(self.path + route, json=body or None, headers=headers)

    def room(self, **query):
        return self.get(**query).raise_for_status().json()

    def events(self):
        return [json.loads(line) for line in self.get("/record").text.splitlines()[1:]]

    def send(self, event, version=None, key=None):
        version = self.room()["version"] if version is None else version
        return self.post("/events", key, version=version, event=event)

    def play(self, *moves):
        """Play events, or moves such as "hack a1". Gives the room after the last."""
        for move in moves:
            answer = self.send(spoken(move) if isinstance(move, str) else move)
            assert answer.status_code == 200, answer.text
        return answer.json()

    def undo(self):
        return self.post("/undo", version=self.room()["version"])

    def play_out(self):
        room, rng = self.room(), Random(1)
        while not room["over"]:
            room = self.send(any_move(room, rng), room["version"]).raise_for_status().json()
        return room

    def wait_for(self, **values):
        """The room, once it has these values."""
        return wait_until(lambda: (now := self.room()).items() >= values.items() and now, values)

    @contextmanager
    def socket(self, query="", **options):
        url = f"ws://127.0.0.1:{self.server.port}{self.path}/live{query}"
        with connect(url, proxy=None, open_timeout=TIMEOUT, close_timeout=1, **options) as socket:
            yield socket


def hear(socket, **values):
    """The socket's next room that has these values."""
    while True:
        room = check_answer("get_room", json.loads(socket.recv(TIMEOUT)))
        if room.items() >= values.items():
            return room


def refusal(answer):
    """The status and the code of an answer, which must also name its cause."""
    assert answer.json()["detail"]
    return answer.status_code, answer.json()["code"]


def at_once(work, items):
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(work, items))

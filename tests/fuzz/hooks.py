"""Makes half of the fuzzer's requests nearly right, since random ones end at the first check."""

import json
from pathlib import Path
from random import Random

import schemathesis

from splashbox.files.rule_files import rule_file_text
from splashbox.games import GAMES

TESTS = Path(__file__).parents[1]
RECORDS = [path.read_bytes() for path in sorted(TESTS.glob("cases/*.jsonl"))]
FILES = {
    "/api/records": RECORDS,
    "/api/replays": RECORDS,
    "/api/shelf": [path.read_bytes() for path in TESTS.glob("golden/shelf-*.json")],
    "/api/rules/file": [rule_file_text(game, game.classic).encode() for game in GAMES.values()],
}
NEW_ROOMS = [("game", "players", "preset"), ("game", "players", "rules"), ("record",)]
LEARNABLE = {"version", "legal", "invite", "code"}
ODD_VALUES = [None, True, -1, 0, 3, 2**64, 0.5, 1e308, "", "\0", "a1", [], [1, 2], ["a"], {}]

rng = Random()
learned = {"legal": []}
"""What the latest answers have told of the room."""


def damaged(content):
    """The file, perhaps with a stretch repeated, dropped or overwritten."""
    start = rng.randrange(len(content))
    end = start + rng.choice([0, 0, 1, 40, 400])
    return content[:start] + rng.choice([b"", b"9", content[start:end] * 2]) + content[end:]


def plausible(path):
    """Values that get a body past the table's own checks, and on to the game's."""
    game = rng.choice(list(GAMES.values()))
    lines = rng.choice(RECORDS).splitlines()
    rule = rng.choice(list(game.classic.declared()))
    players = [{}] * rng.randint(2, 4)
    return {
        "game": game.name,
        "preset": rng.choice(list(game.presets)),
        "rules": {rule: rng.choice(ODD_VALUES)},
        "players": len(players) if path == "/api/rules" else players,
        "record": b"\n".join(lines[: rng.randint(1, len(lines))]).decode(),
        "event": rng.choice([{"do": "roll"}, json.loads(rng.choice(lines)), *learned["legal"][:2]]),
    } | learned


@schemathesis.hook
def before_call(_context, case, _options):
    if rng.random() < 0.5:
        return
    if case.path in FILES and case.media_type == "application/octet-stream":
        case.body = damaged(rng.choice(FILES[case.path]))
    elif isinstance(case.body, dict):
        values = plausible(case.path)
        keys = rng.choice(NEW_ROOMS) if case.path == "/api/rooms" else case.body
        case.body = {key: values.get(key, case.body.get(key)) for key in keys}


@schemathesis.hook
def after_call(_context, case, response):
    if "{id}" in case.path and "again" not in case.path and response.content.startswith(b'{"'):
        answer = json.loads(response.content.partition(b"\n")[0])
        if "detail" in answer:
            answer = answer["details"]
        learned.update({key: answer[key] for key in answer.keys() & LEARNABLE})

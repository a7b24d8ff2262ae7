"""Scripts a playtest of free-die.toml, as the file of all games that a tablet would export.

No child played these games. Bots make the moves, and each turn's time is drawn at random.

Run: python examples/travel/playtest.py > examples/travel/playtest.json
"""

import json
import tomllib
from pathlib import Path
from random import Random

import splashbox

CHILDREN = {"Ada": "fox", "Bo": "seal", "Cy": "penguin"}
GAMES = 12
SECONDS_A_TURN = 25, 65
LEFT_GAME, LEFT_AFTER_TURNS = 5, 2


def scripted_record(number: int, rules: dict[str, object], rng: Random) -> str:
    """The children take turns to start. Cy has a head start in every second game."""
    names = [[*CHILDREN][(seat + number) % len(CHILDREN)] for seat in range(len(CHILDREN))]
    head_start = [number % 2 * (name == "Cy") for name in names]
    record = splashbox.new_record("ice", names, rules=rules | {"head_start": head_start})
    child = splashbox.make_bot("ice", "easy")
    while awaited := record.position.awaits:
        if number == LEFT_GAME and record.position.turns == LEFT_AFTER_TURNS:
            break
        choose = child.choose if awaited == "player" else splashbox.nature
        record.play(choose(record.position, rng))
    header, events = record.text().split("\n", 1)
    noted = {
        "seats": [{"picture": CHILDREN[name], "id": f"child-{name.lower()}"} for name in names],
        "seconds": [rng.randint(*SECONDS_A_TURN) for _ in range(record.position.turns)],
    }
    return f"{json.dumps(json.loads(header) | noted)}\n{events}"


def main() -> None:
    """Print the file."""
    rules = tomllib.loads(Path(__file__).with_name("free-die.toml").read_text("utf-8"))
    del rules["name"], rules["game"]
    rng = Random(1)
    games = [{"id": f"game-{n}", "record": scripted_record(n, rules, rng)} for n in range(GAMES)]
    print(json.dumps({"splashbox_games": 1, "games": games}, indent=1))


if __name__ == "__main__":
    main()

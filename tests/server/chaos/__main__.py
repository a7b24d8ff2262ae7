"""The long fault test: `python -m tests.server.chaos --kills 1000 --seed 1`.

The seed fixes the order of the faults and the players' choices, but not dice or timing.
"""

import argparse
import tempfile
from collections import Counter
from random import Random

from tests.postgres import Postgres
from tests.server.chaos.episodes import episode
from tests.server.chaos.forking import start_parent

KILLS_AN_EPISODE = 25

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=1000)
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()

rng, counts = Random(options.seed), Counter()
with start_parent() as parent, Postgres() as postgres:
    for number, done in enumerate(range(0, options.kills, KILLS_AN_EPISODE)):
        kills = min(KILLS_AN_EPISODE, options.kills - done)
        with tempfile.TemporaryDirectory() as folder:
            shared = postgres if number % 2 else None
            counts += episode(rng, parent, folder, kills, shared)
        print(", ".join(f"{count:,} {what}" for what, count in counts.items()), flush=True)
print("Every acknowledged move is in its record exactly once, and every record replays.")

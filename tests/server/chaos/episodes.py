"""Families play while their servers are killed and PostgreSQL crashes."""

import time
from collections import Counter
from contextlib import ExitStack

from tests.server.chaos.family import Family
from tests.server.chaos.forking import ForkedServer
from tests.serving import wait_until

KILLS_A_CRASH = 10


def episode(rng, parent, folder, kills, postgres=None, *, pond):
    """One server on SQLite, or two on PostgreSQL. Gives the counts of what happened."""
    counts = Counter()
    flags = ["--database", postgres.new_database()] if postgres else []
    with ExitStack() as stack:
        servers = [
            stack.enter_context(ForkedServer(parent, folder, *flags, workers=1))
            for _ in range(2 if postgres else 1)
        ]
        tables = [("ice", None), ("ice", None), ("ice", "easy"), *[("pond", "random")] * pond]
        families = [Family(rng.random(), servers, *table) for table in tables]
        for family in families:
            family.start()
        try:
            for kill in range(kills):
                _let_play(rng, families, families[kill % len(families)])
                rng.choice(servers).restart()
                counts["kills"] += 1
                if postgres and kill % KILLS_A_CRASH == 1:
                    _let_play(rng, families, families[0])
                    postgres.crash()
                    postgres.start()
                    counts["PostgreSQL crashes"] += 1
        finally:
            for family in families:
                family.stopping = True
        wait_until(lambda: not any(family.is_alive() for family in families), "the last turns")
        _raise_failures(families)
        for family in families:
            family.check()
            counts += family.counts
        for server in servers:
            assert " ERROR Exception" not in server.output, server.output
    return counts


def _let_play(rng, families, awaited):
    """Until one family has moved some more, and then for a part of a request's time."""
    goal = awaited.counts["moves"] + rng.randint(1, 3)
    wait_until(lambda: _raise_failures(families) or awaited.counts["moves"] >= goal, "moves")
    time.sleep(rng.random() * 0.02)


def _raise_failures(families):
    for family in families:
        if family.failure:
            raise family.failure

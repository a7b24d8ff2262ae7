"""Families play while their servers and workers are killed and PostgreSQL crashes."""

import time
from collections import Counter
from contextlib import ExitStack, suppress

import psutil

from tests.server.chaos.family import Family
from tests.server.chaos.forking import ForkedServer
from tests.serving import wait_until

KILLS_A_CRASH = 10


def episode(rng, parent, folder, kills, postgres=None):
    """One server on SQLite, or two on PostgreSQL. Gives the counts of what happened."""
    counts = Counter()
    flags = ["--database", postgres.new_database()] if postgres else []
    with ExitStack() as stack:
        servers = [
            stack.enter_context(ForkedServer(parent, folder, *flags, workers=1))
            for _ in range(2 if postgres else 1)
        ]
        tables = [(game, bot) for game in ("ice", "pond") for bot in (None, "easy")]
        families = [Family(rng.random(), servers, *table) for table in tables]
        for family in families:
            family.peers = families
            family.start()
        try:
            for kill in range(kills):
                _let_play(rng, families, families[kill % len(families)])
                counts["workers killed"] += _kill_a_worker(rng, rng.choice(servers))
                _let_play(rng, families, families[-1 - kill % len(families)])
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


def _kill_a_worker(rng, server):
    """Gives how many were killed: none if the server has not started one yet."""
    workers = server.process.children()
    with suppress(psutil.NoSuchProcess, IndexError):
        rng.choice(workers).kill()
        return 1
    return 0


def _let_play(rng, families, awaited):
    """Until one family has moved some more, and then for a part of a request's time."""
    goal = awaited.counts["moves"] + rng.randint(1, 3)
    wait_until(lambda: _raise_failures(families) or awaited.counts["moves"] >= goal, "moves")
    time.sleep(rng.random() * 0.02)


def _raise_failures(families):
    for family in families:
        if family.failure:
            raise family.failure

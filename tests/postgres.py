"""A real PostgreSQL in a temporary folder, on a loopback port, which a test may stop and start."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.programs import postgres_bin
from tests.serving import wait_until

POSTGRESQL = pytest.param("PostgreSQL", marks=pytest.mark.postgres)
"""For a fixture or a test that runs on each kind of database."""


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


class Postgres:
    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="splashbox-postgres-"))
        self._as_user = {"cwd": self._folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "nobody")
            self._as_user["user"] = "nobody"
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._numbers = itertools.count()
        self._process = None

    def __enter__(self):
        options = ["--auth=trust", "--username=test", "--encoding=UTF8", "--no-locale", "--no-sync"]
        initdb = [postgres_bin() / "initdb", *options, "data"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._as_user)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def url(self, database="postgres"):
        return f"postgresql://test@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        name = f"test{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def execute(self, statement, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def start(self):
        # Without fsync, what is committed still outlives the process, though not the machine.
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off"]
        command = [postgres_bin() / "postgres", "-D", "data", "-p", str(self.port)]
        with (self._folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                [*command, *(f"--{setting}" for setting in settings)], stderr=log, **self._as_user
            )
        wait_until(self._answers, "PostgreSQL to start")

    def crash(self):
        """Stop at once, without a checkpoint, so that the next start must recover."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "log").read_text("utf-8")
        try:
            return self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False

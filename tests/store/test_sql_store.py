"""What only a database has: migrations, upkeep, locks and full disks."""

import asyncio
import sqlite3
import time
from asyncio import run
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import OperationalError

from splashbox import Unreadable
from splashbox.server.sql import database as database_module
from splashbox.server.sql.database import Database, checkpoint
from splashbox.server.sql.schema import alembic_config, changes, households, metadata, rooms
from splashbox.server.sql.store import SqlGuests, SqlStore
from splashbox.table.refusals import TableRefusal
from splashbox.table.store import Invite, Opening
from tests.store.contract import open_two_rooms, row, versions


def opened(address):
    store = SqlStore.open(address)
    run(open_two_rooms(store))
    with closing(store.database):
        yield store


@pytest.fixture
def store(address):
    yield from opened(address)


@pytest.fixture
def sqlite_store(tmp_path):
    yield from opened(str(tmp_path / "games.db"))


def append(store, each):
    async def save():
        await store.append(each)

    run(save())


def test_the_migrations_make_the_tables_that_the_code_expects(store):
    with store.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_guests_of_the_first_release_are_found_after_the_migration(address):
    bodies = {
        "joined": '{"kind":"seats","number":1,"seat":{"name":"Bo","token":"bo"}}',
        "again": '{"kind":"open","seats":[{"token":"bo"},{"token":null}]}',
        "other": '{"kind":"open","seats":[{"name":"\\"token\\":\\"bo","token":null}]}',
    }
    with closing(Database(address)) as old, old.engine.connect() as connection:
        command.upgrade(alembic_config(connection), "0001")
        for room, body in bodies.items():
            connection.execute(rooms.insert(), {"id": room})
            connection.execute(changes.insert(), row(room, 0, body)._asdict())
    with closing(SqlStore.open(address).database) as migrated:
        summaries = run(SqlGuests(migrated).guest_summaries("bo"))
    assert sorted(summary.text for summary in summaries) == ["again 0", "joined 0"]


def test_a_database_of_a_later_release_is_left_alone(store, address):
    with store.database.engine.connect() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unreadable, match="newer Splashbox"):
        SqlStore.open(address)


def test_a_database_that_cannot_be_written_is_refused_at_the_start(address):
    SqlStore.open(address).database.close()
    if "://" in address:
        address += "?options=-c%20default_transaction_read_only%3Don"
    else:
        with open(address, "r+b") as file:  # noqa: PTH123
            file.seek(18)  # SQLite only reads a file with this "write version", even for root.
            file.write(b"\3")
    with pytest.raises(Unreadable, match=r"read-?only"):
        SqlStore.open(address)


def test_old_rooms_are_found_and_deleted_unless_they_have_changed(store):
    append(store, row("two", 1, age=100))
    run(store.open_room(Opening(row("old", 0, age=100))))
    assert run(store.idle_rooms(time.time() - 50)) == ["old"]
    assert not run(store.delete("one", unless_changed_since=time.time() - 50))
    assert run(store.delete("two", unless_changed_since=time.time() + 50))


def test_an_imported_games_days_count_from_the_import(store):
    run(store.open_room(Opening(row("added", 0, age=100), imported=True)))
    run(store.open_room(Opening(row("continued", 0, age=200), "family")))
    run(store.move(row("continued", 1, age=100), "family"))
    assert run(store.idle_rooms(time.time() - 50)) == []
    assert not run(store.delete("added", unless_changed_since=time.time() - 50))
    assert {"added", "continued"} <= set(run(store.idle_rooms(time.time() + 50)))


def test_a_household_is_deleted_only_once_it_is_unused_and_has_no_games(store):
    day = 24 * 3600
    for name in ("playing", "looking", "edited", "gone", "stopped"):
        run(store.save_household(name, 1, "{}"))
    run(store.database.execute(households.update().values(used_at=time.time() - 9 * day)))
    run(store.open_room(Opening(row("new", 0), "playing")))
    run(store.open_room(Opening(row("old", 0, age=9 * day), "stopped")))
    run(store.read_household("looking"))
    run(store.save_household("edited", 2, "{}"))
    since = time.time() - day
    assert sorted(run(store.idle_households(since))) == ["gone", "stopped"]
    for name in ("playing", "looking", "edited", "stopped"):
        assert not run(store.delete_household(name, since))
    assert run(store.delete_household("gone", since))
    assert run(store.read_household("gone")) is None


def test_games_that_an_earlier_release_imported_get_their_days_too(address):
    with closing(Database(address)) as old, old.engine.connect() as connection:
        command.upgrade(alembic_config(connection), "0002")
        for room, body in {"imported": '{"imported":true}', "played": "{}"}.items():
            connection.execute(rooms.insert(), {"id": room})
            connection.execute(changes.insert(), row(room, 0, body, age=100)._asdict())
    migrated = SqlStore.open(address)
    with closing(migrated.database):
        assert run(migrated.idle_rooms(time.time() - 50)) == ["played"]


def test_sqlites_log_is_copied_only_while_nobody_else_can_commit(sqlite_store, tmp_path):
    file, log = tmp_path / "games.db", tmp_path / "games.db-wal"
    append(sqlite_store, row("one", 1, "x" * 5_000_000))
    assert file.stat().st_size < 5_000_000 < log.stat().st_size

    with closing(sqlite3.connect(file, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with sqlite_store.database.engine.connect() as connection:
            with pytest.raises(OperationalError, match="locked"):
                checkpoint(connection)
            assert file.stat().st_size < 5_000_000
    run(sqlite_store.database.run(checkpoint))
    append(sqlite_store, row("one", 2))
    assert log.stat().st_size < 5_000_000 < file.stat().st_size
    assert run(versions(sqlite_store, "one")) == [0, 1, 2]


def test_tidying_drops_old_frames_and_expired_invites(store):
    guests = SqlGuests(store.database)
    append(store, row("one", 1, frames="old", age=100))
    append(store, row("one", 2, frames="new"))
    run(guests.add_invite(Invite("code", "one", 0, time.time() - 1)))
    assert not run(guests.add_invite(Invite("code", "two", 0)))
    run(store.tidy())
    assert [entry.frames for entry in run(store.read("one", 1))] == [None, "new"]
    assert run(guests.add_invite(Invite("code", "two", 0)))


def test_a_full_disk_is_named_and_unhealthy_and_saving_goes_on_once_there_is_room(sqlite_store):
    def allow_pages(count):
        pragma = f"PRAGMA max_page_count = {count}"
        run(sqlite_store.database.run(lambda connection: connection.exec_driver_sql(pragma).all()))

    append(sqlite_store, row("two", 1, "x" * 100_000))  # It uses up the file's free pages.
    allow_pages(1)
    with pytest.raises(TableRefusal, match="the disk is full"):
        append(sqlite_store, row("one", 1, "x" * 100_000))
    with pytest.raises(TableRefusal, match="the disk is full"):
        run(sqlite_store.check_writable())
    allow_pages(10_000)
    append(sqlite_store, row("one", 1, "x" * 100_000))
    run(sqlite_store.check_writable())


def test_another_programs_lock_holds_up_the_writer_alone(sqlite_store, tmp_path, monkeypatch):
    async def scenario(other):
        sqlite_store._appender._quick = True  # As after quick commits: it writes on the loop.
        other.execute("BEGIN IMMEDIATE")
        saving = asyncio.ensure_future(sqlite_store.append(row("one", 1)))
        for _ in range(3):
            await asyncio.sleep(0.01)
            assert await versions(sqlite_store, "one") == [0]
        assert not saving.done()
        other.execute("COMMIT")
        await saving

        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(database_module, "LOCK_SECONDS", 0.1)
        with pytest.raises(TableRefusal, match="locked"):
            await sqlite_store.append(row("one", 2))

    with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as other:
        run(scenario(other))
    assert run(versions(sqlite_store, "one")) == [0, 1]

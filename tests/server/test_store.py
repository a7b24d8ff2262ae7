"""The store, on SQLite and on PostgreSQL."""

import asyncio
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from splashbox import Unreadable
from splashbox.table.denials import Denied
from splashbox.table.store.rows import Conflict, Invite, Opening, Row
from splashbox.table.store.schema import metadata
from splashbox.table.store.store import Store

run = asyncio.run


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def address(request, tmp_path):
    if request.param == "SQLite":
        return str(tmp_path / "næste 100% ?folder" / "games.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(address):
    opened = Store.open(address)
    for room in ("one", "two"):
        run(opened.open_room(Opening(row(room, 0), "family", f"{room}'s receipt")))
    yield opened
    opened.database.close()


def row(room, version, body="{}", *, age=0, due=False, frames=None):
    return Row(room, version, time.time() - age, body, f"{room} {version}", due, frames)


def append(store, *rows):
    """Save the rows at the same moment. Gives None or the error for each."""

    async def all_of_them():
        return await asyncio.gather(*map(store.append, rows), return_exceptions=True)

    return run(all_of_them())


def test_the_migrations_make_the_tables_that_the_code_expects(store):
    with store.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_version_is_saved_once_and_its_loser_spoils_no_other_row(store):
    first, second, other = append(store, row("one", 1, "a"), row("one", 1, "b"), row("two", 1))
    assert (first, type(second), other) == (None, Conflict, None)
    assert [entry.body for entry in run(store.read("one", 0))] == ["{}", "a"]


def test_hundreds_of_rows_at_once_are_all_saved_in_order(store):
    assert not any(append(store, *(row("one", version) for version in range(1, 400))))
    assert [entry.version for entry in run(store.read("one", 100))] == list(range(100, 400))


def test_a_change_far_larger_than_a_notification_is_saved_whole(store):
    body = "🐸" * 50_000
    assert append(store, row("one", 1, body, frames=body)) == [None]
    assert run(store.read("one", 1)) == [(1, body, body)]


def test_a_room_opens_whole_or_not_at_all(store):
    with pytest.raises(Conflict):
        run(store.open_room(Opening(row("three", 0), "family"), after=row("one", 0)))
    assert run(store.read("three", 0)) == []
    assert len(run(store.cards("family"))) == 2


def test_rooms_are_found_by_their_latest_change(store):
    append(store, row("one", 1, due=True), row("two", 1, due=True), row("two", 2, age=100))
    assert [card for card, _ in run(store.cards("family"))] == ["one 1", "two 2"]
    assert run(store.cards("strangers")) == []
    assert run(store.due_rooms()) == ["one"]
    assert run(store.idle_rooms(time.time() - 50)) == ["two"]


def test_deleting_a_room_takes_all_of_it_and_spares_one_that_changed(store):
    run(store.add_invite(Invite("digest", "one", 0)))
    assert not run(store.delete("one", unless_changed_since=time.time() - 50))
    assert run(store.delete("one"))
    assert (run(store.read("one", 0)), run(store.find_invite("digest"))) == ([], None)
    assert isinstance(append(store, row("one", 1))[0], Conflict)


def test_tidying_drops_old_frames_and_expired_invites(store):
    append(store, row("one", 1, frames="old", age=100), row("one", 2, frames="new"))
    run(store.add_invite(Invite("code", "one", 0, time.time() - 1)))
    assert not run(store.add_invite(Invite("code", "two", 0)))
    run(store.tidy())
    assert [entry.frames for entry in run(store.read("one", 1))] == [None, "new"]
    assert run(store.add_invite(Invite("code", "two", 0)))


def test_a_database_of_a_later_release_is_left_alone(store, address):
    with store.database.engine.connect() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unreadable, match="newer Splashbox"):
        Store.open(address)


def test_a_full_disk_is_named_and_saving_goes_on_once_there_is_room(tmp_path):
    store = Store.open(str(tmp_path / "games.db"))
    run(store.open_room(Opening(row("one", 0))))

    def allow_pages(count):
        run(
            store.database.run(
                lambda c: c.exec_driver_sql(f"PRAGMA max_page_count = {count}").all()
            )
        )

    allow_pages(1)
    (failure,) = append(store, row("one", 1, "x" * 100_000))
    assert isinstance(failure, Denied)
    assert "the disk is full" in failure.reason
    allow_pages(10_000)
    assert append(store, row("one", 1, "x" * 100_000)) == [None]
    store.database.close()

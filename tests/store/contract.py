"""What every `Store` must do. Each check is given an empty one.

This imports nothing but the table, so that it also runs inside a browser.
"""

import asyncio
import time

from splashbox.table.store import Conflict, Opening, Row


def row(room, version, body="{}", *, age=0, due=False, frames=None):
    return Row(room, version, time.time() - age, body, f"{room} {version}", due, frames)


async def open_two_rooms(store):
    for room in ("one", "two"):
        await store.open_room(Opening(row(room, 0), "family", f"{room}'s receipt"))


async def append_at_once(store, *rows):
    """None or the error for each row."""
    return await asyncio.gather(*map(store.append, rows), return_exceptions=True)


async def conflicts(write):
    (outcome,) = await asyncio.gather(write, return_exceptions=True)
    return isinstance(outcome, Conflict)


async def versions(store, room, first=0):
    return [entry.version for entry in await store.read(room, first)]


async def listed(store, household):
    return [summary.text for summary in await store.summaries(household)]


async def a_version_is_saved_once_and_its_loser_spoils_no_other_row(store):
    await open_two_rooms(store)
    rows = row("one", 1, "a"), row("one", 1, "b"), row("two", 1)
    first, second, other = await append_at_once(store, *rows)
    assert (first, type(second), other) == (None, Conflict, None)
    assert [entry.body for entry in await store.read("one", 0)] == ["{}", "a"]


async def hundreds_of_rows_at_once_are_all_saved_in_order(store):
    await open_two_rooms(store)
    assert not any(await append_at_once(store, *(row("one", n) for n in range(1, 400))))
    assert await versions(store, "one", 100) == list(range(100, 400))
    assert await versions(store, "two") == [0]


async def a_large_row_in_any_script_is_saved_whole(store):
    await open_two_rooms(store)
    body = "🐸" * 50_000
    await store.append(row("one", 1, body, frames=body))
    assert await store.read("one", 1) == [(1, body, body)]


async def a_room_opens_with_the_row_that_leads_to_it_or_neither_is_saved(store):
    await open_two_rooms(store)
    opening = Opening(row("three", 0), "family")
    assert await conflicts(store.open_room(opening, after=row("one", 0)))
    assert (await versions(store, "three"), len(await store.summaries("family"))) == ([], 2)
    await store.open_room(opening, after=row("one", 1))
    assert (await versions(store, "three"), await versions(store, "one")) == ([0], [0, 1])


async def an_id_and_a_receipt_each_open_one_room(store):
    await open_two_rooms(store)
    assert await conflicts(store.open_room(Opening(row("one", 0))))
    assert await conflicts(store.open_room(Opening(row("three", 0), receipt="one's receipt")))
    assert await store.room_opened_by("one's receipt") == "one"
    assert await store.room_opened_by("another") is None
    for room in ("four", "five"):
        await store.open_room(Opening(row(room, 0)))
        assert await versions(store, room) == [0]


async def rooms_are_found_by_their_latest_row(store):
    await open_two_rooms(store)
    latest = row("one", 1, due=True)
    for each in (latest, row("two", 1, due=True), row("two", 2, age=100)):
        await store.append(each)
    assert await listed(store, "family") == ["one 1", "two 2"]
    assert (await store.summaries("family"))[0].saved_at == latest.saved_at
    assert [summary.room for summary in await store.summaries("family")] == ["one", "two"]
    assert await listed(store, "strangers") == []
    assert await store.due_rooms() == ["one"]


async def a_room_moves_to_another_household_with_its_row_or_stays(store):
    await open_two_rooms(store)
    assert await conflicts(store.move(row("one", 0), "others"))
    assert await listed(store, "others") == []
    await store.move(row("one", 1), "others")
    assert (await listed(store, "others"), await listed(store, "family")) == (["one 1"], ["two 0"])


async def deleting_a_room_takes_all_of_it_and_nothing_else(store):
    await open_two_rooms(store)
    await store.append(row("one", 1, due=True))
    assert (await store.delete("one"), await store.delete("one")) == (True, False)
    assert (await versions(store, "one"), await store.due_rooms()) == ([], [])
    assert await store.room_opened_by("one's receipt") is None
    assert await conflicts(store.append(row("one", 2)))
    assert await listed(store, "family") == ["two 0"]


async def a_households_document_is_replaced_only_by_its_next_version(store):
    assert await store.read_household("family") is None
    assert await conflicts(store.save_household("family", 2, "too early"))
    for version in (1, 2):
        await store.save_household("family", version, f"🐸 {version}")
        assert await conflicts(store.save_household("family", version, "too late"))
    await store.save_household("others", 1, "theirs")
    assert await store.read_household("family") == (2, "🐸 2")


async def the_stamp_changes_with_every_new_changed_or_deleted_room(store):
    async def stamp_after(write):
        await write
        return await store.stamp({"family"})

    stamps = [
        await stamp_after(open_two_rooms(store)),
        await stamp_after(store.append(row("one", 1))),
        await stamp_after(store.delete("two")),
        await stamp_after(store.open_room(Opening(row("three", 0, age=-1), "family"))),
        await stamp_after(store.read("one", 0)),
    ]
    assert [stamps.index(stamp) for stamp in stamps] == [0, 1, 2, 3, 3]


CHECKS = (
    the_stamp_changes_with_every_new_changed_or_deleted_room,
    a_households_document_is_replaced_only_by_its_next_version,
    a_version_is_saved_once_and_its_loser_spoils_no_other_row,
    hundreds_of_rows_at_once_are_all_saved_in_order,
    a_large_row_in_any_script_is_saved_whole,
    a_room_opens_with_the_row_that_leads_to_it_or_neither_is_saved,
    an_id_and_a_receipt_each_open_one_room,
    rooms_are_found_by_their_latest_row,
    a_room_moves_to_another_household_with_its_row_or_stays,
    deleting_a_room_takes_all_of_it_and_nothing_else,
)

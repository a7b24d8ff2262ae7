"""The same checks for every store."""

import time
from asyncio import run

import pytest

from splashbox.table.refusals import TableRefusal
from splashbox.table.store import Invite, Opening, Pairing
from tests.store.contract import CHECKS, open_two_rooms, row


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_a_store_keeps_the_contract(stores, check):
    run(check(stores[0]))


def test_an_invite_leads_to_one_room_until_it_expires_or_the_room_is_deleted(stores):
    store, guests = stores
    run(open_two_rooms(store))
    invite = Invite("code", "one", 3, time.time() + 1000)
    assert [run(guests.add_invite(invite)) for _ in range(2)] == [True, True]
    assert not run(guests.add_invite(invite._replace(room="two")))
    assert run(guests.find_invite("code")) == invite

    run(guests.add_invite(Invite("old", "one", 0, time.time() - 1)))
    assert run(guests.find_invite("old")) is None
    run(store.delete("one"))
    assert run(guests.find_invite("code")) is None
    with pytest.raises(TableRefusal, match="no such room"):
        run(guests.add_invite(invite))


def test_a_guest_is_led_to_the_rooms_that_they_joined_or_were_taken_along_to(stores):
    store, guests = stores
    run(open_two_rooms(store))
    for room in ("one", "one", "nowhere"):
        run(guests.add_guest("bo", room))
    run(store.open_room(Opening(row("three", 0), invite="link", guests=("bo",))))
    assert run(guests.find_invite("link")).room == "three"
    assert sorted(summary.text for summary in run(guests.guest_summaries("bo"))) == [
        "one 0",
        "three 0",
    ]
    run(store.delete("one"))
    assert [summary.text for summary in run(guests.guest_summaries("bo"))] == ["three 0"]


def test_a_pairing_is_found_until_it_expires_or_is_dropped(stores):
    _, guests = stores
    pairings = [Pairing("new", "ab", time.time() + 1000), Pairing("old", "cd", time.time() - 1)]
    for pairing in pairings:
        run(guests.add_pairing(pairing))
    assert [run(guests.find_pairing(each.digest)) for each in pairings] == [pairings[0], None]
    run(guests.drop_pairing("new"))
    assert run(guests.find_pairing("new")) is None


def test_the_stamp_changes_with_the_rooms_of_a_household_or_a_guest_and_with_no_others(stores):
    async def stamps():
        return [await store.stamp({token}) for token in ("family", "bo", "strangers")]

    async def changed_by(write):
        before = await stamps()
        await write()
        return [old != new for old, new in zip(before, await stamps(), strict=True)]

    async def scenario():
        assert await changed_by(lambda: open_two_rooms(store)) == [True, False, False]
        assert await changed_by(lambda: guests.add_guest("bo", "one")) == [False, True, False]
        assert await changed_by(lambda: store.append(row("one", 1, age=9))) == [True, True, False]
        assert await changed_by(lambda: store.delete("two")) == [True, False, False]

    store, guests = stores
    run(scenario())

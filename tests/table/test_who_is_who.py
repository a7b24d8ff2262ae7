"""A device's set of keys, households, and the looks in a record."""

import json

from splashbox.table.tokens import digest
from tests.samples import case
from tests.server.moves import HOST_AND_GUEST, ROLLED
from tests.table.device import Device, code_of, new_table

FINISHED = case("ice-classic-2-players")
ONE_ROUND = {"game": "ice", "rules": {"rounds": 1}}


async def seats_by_room(device):
    return {room["id"]: room["you"]["seats"] for room in await device.list_rooms()}


async def test_a_host_who_opens_their_own_invitation_plays_both_seats():
    host = Device()
    room = await host.open(ROLLED, players=HOST_AND_GUEST)
    await host.join(host, room)
    assert (await host.play(room, "end", "roll"))["you"] == {"host": True, "seats": [0, 1]}
    assert await seats_by_room(host) == {room: [0, 1]}


async def test_a_guest_finds_every_following_game_and_their_seat_in_it_whatever_was_deleted():
    host = Device()
    first, guest = await host.open(FINISHED, players=HOST_AND_GUEST), Device(host.table)
    await guest.join(host, first)
    second = (await host.play_again(first))["id"]
    assert await seats_by_room(guest) == {first: [1], second: [0]}

    await Device(host.table, host.token, guest.keys).play_out(second)
    third = (await host.play_again(second))["id"]
    for room in (first, second):
        await host.delete_room(room)
    assert await seats_by_room(guest.at(new_table(host.table.store))) == {third: [1]}

    await host.reseat(third, seat=1, body={"remote": False})
    assert await seats_by_room(guest) == {}


async def test_a_guest_chooses_a_free_seat_and_no_other():
    host = Device()
    body = {"game": "ice", "players": [{}, {"remote": True}, {"remote": True}]}
    room, guest = (await host.create_room(body=body))["id"], Device(host.table)
    assert await guest.join(host, room, seat=2) == 2
    codes = [await code_of(guest.join(host, room, seat=seat)) for seat in (2, 0, 3, -1)]
    assert codes == ["seat-taken", "seat-taken", "unreadable", "unreadable"]
    assert await guest.join(host, room, seat=None) == 1


async def test_deleting_the_next_game_gives_the_one_before_it_back():
    host = Device()
    first = await host.open(FINISHED)
    second = (await host.play_again(first))["id"]
    assert (await host.get_room(first))["next"] == second
    await host.delete_room(second)
    later = await host.open(ROLLED)
    assert [room["next"] for room in await host.list_rooms()] == [None, None]
    assert (await host.get_room(first))["next"] is None
    assert [room["id"] for room in await host.list_rooms()] == [later, first]
    assert (await host.play_again(first))["id"] == (await host.get_room(first))["next"] != second


async def test_a_household_is_known_by_its_games_or_as_the_servers_own():
    table = new_table(own_household=digest("the printed key"))
    family = Device(table)
    await family.open(ROLLED)
    assert await family.check_household() == {"known": True, "games": 1, "contents": 0}
    unknown = await Device(table, family.token[:-3]).check_household()
    assert unknown == {"known": False, "games": 0, "contents": 0}
    assert (await Device(table, "the printed key").check_household())["known"]


async def test_a_pairing_code_gives_several_devices_the_key_until_it_expires():
    laptop = Device()
    code = (await laptop.create_pairing(body={"key": laptop.token}))["code"]
    for tablet in (Device(laptop.table), Device(new_table(laptop.table.store))):
        assert await tablet.redeem_pairing(body={"code": code}) == {"key": laptop.token}
    stored = str(laptop.table.store._pairings)
    assert not any(secret in stored for secret in (code, laptop.token, laptop.token.encode().hex()))

    hasty = Device(new_table(code_seconds=0))
    expired = await hasty.create_pairing(body={"key": hasty.token})
    assert await code_of(hasty.redeem_pairing(body={"code": expired["code"]})) == "wrong-code"


async def test_games_move_to_a_pasted_household_for_good_and_keep_their_order():
    tablet = Device()
    laptop = Device(tablet.table)
    rooms = [await tablet.open(FINISHED), await laptop.open(ROLLED), await tablet.open(ROLLED)]
    for moved in (2, 0):
        assert await laptop.move_rooms(body={"keys": [tablet.token, "guessed"]}) == {"moved": moved}

    restarted = laptop.at(new_table(laptop.table.store))
    assert [room["id"] for room in await restarted.list_rooms()] == rooms[::-1]
    await restarted.play(rooms[2], "end")
    await restarted.play_again(rooms[0])
    assert (len(await laptop.list_rooms()), await tablet.list_rooms()) == (4, [])
    assert await code_of(tablet.delete_room(rooms[2])) == "not-host"


async def test_a_record_gives_each_seat_its_look_back():
    host = Device(new_table(bot_pause=600))
    players = [{"picture": "penguin", "colour": "blue"}, {"picture": "fox", "bot": "clever"}]
    room = await host.open(ROLLED, players=[player | {"name": ""} for player in players])
    record, seated = await host.get_record(room), (await host.get_room(room))["players"]
    header = json.loads(record.splitlines()[0])
    assert (header["players"], header["seats"]) == (["", ""], players)

    assert (await host.get_room(await host.open(record)))["players"] == seated
    assert (await host.replay_file(body=record.encode()))["players"] == seated
    checked = await host.check_record(body=record.encode())
    assert [seat["picture"] for seat in checked["seats"]] == ["penguin", "fox"]
    anew = await host.get_room(await host.open(record, players=HOST_AND_GUEST))
    assert [(seat["picture"], seat["bot"]) for seat in anew["players"]] == [
        ("penguin", None),
        ("fox", None),
    ]


async def test_a_records_bot_that_is_not_on_offer_is_never_imported_and_stays_a_robot():
    host = Device()
    room = await host.open([ROLLED[0] | {"seats": [{"bot": "os:getcwd"}, {}]}, *ROLLED[1:]])
    robot = (await host.wait_for(room, turn=1))["players"][0]
    assert robot["bot"] == "os:getcwd"
    assert robot["stand_ins"] > 0


async def test_a_damaged_room_of_the_first_release_leaves_the_others_listed():
    family = Device()
    good, bad = [await family.open(ROLLED, players=HOST_AND_GUEST) for _ in range(2)]
    rows = family.table.store._rooms[bad].rows
    summary = {key: value for key, value in json.loads(rows[0].card).items() if key != "guests"}
    rows[0] = rows[0]._replace(body="{", card=json.dumps(summary))
    listed = await family.at(new_table(family.table.store)).list_rooms()
    assert {room["id"] for room in listed} == {good, bad}

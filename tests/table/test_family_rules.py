"""The last round, help, and playing together, at the table."""

import pytest

from splashbox.games import GAMES
from tests.server.moves import HOST_AND_GUEST, ROLL, ROLLED, STARTED
from tests.table.device import Device, code_of, new_table

ADA, BO = {"picture": "fox", "colour": "red"}, {"picture": "penguin", "colour": "blue"}


async def test_the_host_calls_the_last_round_in_anyones_turn_and_a_guest_never():
    host = Device()
    room, guest = await host.open(ROLLED, players=HOST_AND_GUEST), Device(host.table)
    await guest.join(host, room)
    before = await host.play(room, "end")
    assert before["can_wish_last_round"]
    assert await code_of(guest.play(room, "last-round")) == "not-host"
    assert await code_of(Device(host.table).play(room, "last-round")) == "not-your-seat"

    called = await host.play(room, "last-round")
    assert (called["turn"], called["round"], called["last_round"]) == (1, 1, 1)
    assert not called["can_wish_last_round"]
    assert await code_of(host.play(room, "last-round")) == "last-round-already"
    ended = await guest.play(room, ROLL)
    while not ended["over"]:  # The last legal event is the weather that is due, or else the end.
        ended = await guest.play(room, ended["legal"][-1])
    assert (ended["over"], ended["ending"]) == (True, "last-round")


async def test_the_last_round_is_called_while_a_robot_is_at_it_and_needs_the_version():
    host = Device(new_table(bot_pause=600))
    room = await host.open(ROLLED, players=[{"bot": "easy"}, {"bot": "easy"}])
    stale = {"version": 7, "event": {"do": "last-round"}}
    assert await code_of(host.play_event(room, body=stale)) == "stale-version"
    assert (await host.play(room, "last-round"))["last_round"] == 1
    assert await code_of(host.play(await host.open(STARTED), "last-round")) == "no-round-yet"


async def test_an_undo_neither_takes_the_last_round_back_nor_crosses_it():
    host = Device()
    room = await host.open(ROLLED)
    assert (await host.play(room, "hack a1", "last-round"))["undo_seat"] is None
    assert await code_of(host.take_back(room)) == "nothing-to-undo"
    await host.play(room, "hack a2")
    restarted = host.at(new_table(host.table.store))
    assert (await restarted.take_back(room))["last_round"] == 1
    assert await code_of(restarted.take_back(room)) == "nothing-to-undo"
    assert (await host.events(room))[-1] == {"do": "last-round"}


@pytest.mark.parametrize(("game", "rule"), [("ice", "head_start"), ("pond", "umbrellas")])
async def test_help_stays_with_its_player_when_they_play_again(game, rule):
    host, rules = Device(), {"rounds": 1, rule: [2, 0, 1]}
    players = [{"name": name} for name in "ABC"]
    room = await host.create_room(body={"game": game, "players": players, "rules": rules})
    await host.play_out(room["id"])
    again = await host.play_again(room["id"])
    names = [player["name"] for player in again["players"]]
    assert (names, again["rules"][rule]) == (["B", "C", "A"], [0, 1, 2])


async def test_a_game_that_nobody_wins_is_listed_replayed_and_played_again():
    host, rules = Device(), {"rounds": 1, "together": True}
    room = await host.create_room(body={"game": "ice", "players": [{}, {}], "rules": rules})
    assert (await host.play_out(room["id"]))["winners"] == []
    (listed,) = await host.list_rooms()
    assert (listed["over"], listed["winners"], listed["together"]) == (True, [], True)
    assert (await host.replay_room(room["id"]))["curve"][-1]["chances"] == [0, 0]
    assert not (await host.play_again(room["id"]))["over"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_tutorial_leads_to_its_preset_and_the_robot_stays(game):
    host = Device()
    room = await host.create_tutorial(body={"game": game.name})
    await host.play_out(room["id"])
    again = await host.play_again(room["id"])
    assert again["rules"] == game.rules(game.tutorial.leads_to).to_json()
    assert (again["tutorial"], {player["bot"] for player in again["players"]}) == (
        False,
        {None, "easy"},
    )


def lopsided_game():
    """A record that seat 1 wins by four points, with its last fish."""
    header = {"splashbox": 1, "game": "ice", "players": ["", ""], "rules": {"fish_to_end": 4}}
    turn = [ROLLED[-1], *({"do": do, "hole": "h5"} for do in ("hack", "fish"))]
    return [header, *ROLLED[1:], {"do": "end"}, *turn, {"do": "catch", "small": 4, "big": 0}]


async def test_three_lopsided_games_suggest_help_for_the_loser_wherever_they_sit():
    host = Device()

    async def suggestion(*players, asking=host, game="ice"):
        return (await asking.suggest_help(body={"game": game, "players": list(players)}))["counts"]

    for _ in range(3):
        assert await suggestion(ADA, BO) is None
        await host.open(lopsided_game(), players=[ADA, BO])
        await host.open(ROLLED, players=[BO, ADA])  # Unfinished games count for nothing.
    for_ada, for_bo = await suggestion(ADA, BO)
    assert (for_ada > 0, for_bo) == (True, 0)
    assert await suggestion(BO, ADA) == [0, for_ada]

    assert await suggestion(ADA | {"picture": "owl"}, BO) is None
    assert await suggestion(ADA, BO, {}) is None
    assert await suggestion(ADA, BO, game="pond") is None
    assert await suggestion(ADA, BO, asking=Device(host.table)) is None
    await host.open(lopsided_game(), players=[BO, ADA])
    assert await suggestion(ADA, BO) is None


async def test_players_who_cannot_be_told_apart_get_no_suggestion():
    host = Device()
    for _ in range(3):
        await host.open(lopsided_game())
    assert await host.suggest_help(body={"game": "ice", "players": [{}, {}]}) == {"counts": None}

"""One game on several devices, and those who only watch."""

from playwright.sync_api import expect

from tests.browser.moves import AT_THE_DICE, HOST_AND_GUEST, QUICK_RULES, ROLLED, make_a_move
from tests.browser.table import NETWORK_ERRORS, PHONE
from tests.serving import bearer


def second_player(device):
    return device.page.locator(".player").nth(1)


def test_two_devices_play_a_whole_game_with_one_offline_in_the_middle(open_device):
    host, guest = open_device(), open_device(PHONE, has_touch=True)
    guest.allow_errors(NETWORK_ERRORS)
    room = host.open_room("ice", HOST_AND_GUEST, rules=QUICK_RULES)
    expect(host.page.get_by_role("dialog")).to_be_visible()
    expect(second_player(host)).to_have_attribute("data-presence", "invited")
    guest.join(room)
    expect(host.page.get_by_role("dialog")).to_be_hidden()
    expect(second_player(host)).to_have_attribute("data-presence", "connected")

    def play_a_turn():
        seat = host.room()["turn"]
        while (room := make_a_move([host, guest][seat]))["turn"] == seat:
            pass
        return room

    play_a_turn()
    play_a_turn()
    guest.context.set_offline(True)
    expect(guest.page.locator(".table-notice")).to_have_text("Reconnecting…")
    room = play_a_turn()
    guest.context.set_offline(False)
    while not room["over"]:
        room = play_a_turn()

    verdict = host.winner.get_by_role("heading").text_content()
    expect(guest.winner.get_by_role("heading")).to_have_text(verdict)
    guest.button("Play again").click()
    expect(guest.page.locator(".table[data-ready=true] .player-name")).to_have_text(["Bo", "Ada"])
    expect(host.caption).to_have_text("Bo is playing.")
    assert host.page.url == guest.page.url


def test_the_table_waits_for_a_guest_who_left_and_a_seat_can_be_taken_over(open_device):
    host, guest = open_device(), open_device()
    room = host.open_record([*ROLLED, {"do": "end"}], players=HOST_AND_GUEST)
    guest.join(room)
    expect(host.caption).to_have_text("Bo is playing.")
    guest.page.goto("about:blank")
    expect(host.caption).to_have_text("Waiting for Bo to come back.")
    host.check_screen()
    guest.enter(room["id"])
    expect(guest.button("Roll the dice")).to_be_enabled()
    expect(host.button("Roll the dice")).to_be_disabled()

    path = f"/api/rooms/{room['id']}/seats/1"
    host.server.http.post(path, json={"remote": False}, headers=bearer(host.household))
    expect(host.button("Roll the dice")).to_be_enabled()
    expect(guest.button("Roll the dice")).to_be_disabled()
    guest.hear("Your seat is on another screen now")
    guest.check_screen([PHONE])


def test_a_guest_whose_seat_was_taken_while_away_is_told_once_at_home(device):
    http = device.server.http
    room = device.server.open_room("ice", HOST_AND_GUEST)
    device.join(room)
    device.page.goto("about:blank")
    path = f"/api/rooms/{room['id']}/seats/1"
    http.post(path, json={"remote": False}, headers=bearer(room["token"]))
    device.visit()
    device.hear("Bo plays on another screen now.")
    device.button("Done").click()
    expect(device.page.get_by_role("dialog")).to_have_count(0)
    assert device.page.evaluate("localStorage['splashbox.1.guest-seats']") == "{}"


def test_a_watcher_follows_the_game_and_cannot_play_even_in_the_hosts_household(open_device):
    host, watcher = open_device(), open_device()
    watcher.household = host.household
    room = host.open_record(AT_THE_DICE)
    watcher.enter(room["id"], "watch")
    expect(watcher.caption).to_have_text("Ada is playing.")
    expect(watcher.button("Roll the dice")).to_be_disabled()
    expect(watcher.button("Give me a hint")).to_have_count(0)
    host.roll()
    host.end_turn()
    expect(watcher.caption).to_have_text("Bo is playing.")
    watcher.check_screen()

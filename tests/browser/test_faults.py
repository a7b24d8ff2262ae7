"""What goes wrong on real devices and networks, and must not spoil a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import (
    AT_THE_DICE,
    HOST_AND_GUEST,
    ROLLED,
    make_a_move,
    play_elsewhere,
    tap,
)
from tests.browser.table import NETWORK_ERRORS
from tests.serving import Server, wait_until

HACK = {"do": "hack", "hole": "a1"}

# A tab that sleeps keeps its socket, but hears nothing on it ever again.
DEAFEN = """
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
      this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
    }
  };
"""


def description(device):
    return device.page.get_by_role("region", name="The position").text_content()


def notice(device):
    return device.page.locator(".table-notice")


def test_a_move_made_offline_is_shown_only_once_it_is_saved(device):
    device.allow_errors(NETWORK_ERRORS)
    device.open_record(ROLLED)
    before = description(device)
    device.context.set_offline(True)
    with device.page.expect_event("requestfailed"):
        tap(device, "hack", "a1")
    expect(notice(device)).to_have_text("Reconnecting…")
    assert description(device) == before
    assert device.events() == ROLLED[1:]
    device.check_screen()

    device.context.set_offline(False)
    device.settle()
    expect(notice(device)).to_be_empty()
    assert description(device) != before
    assert device.events() == [*ROLLED[1:], HACK]


def test_a_move_whose_answer_is_lost_is_repeated_and_played_once(device):
    device.allow_errors(NETWORK_ERRORS)
    device.open_record(AT_THE_DICE)
    tries = []

    def lose_the_first_answer(route):
        answer = route.fetch()
        tries.append((route.request.headers["idempotency-key"], answer.status))
        route.abort() if len(tries) == 1 else route.fulfill(response=answer)

    device.page.route("**/events", lose_the_first_answer)
    device.roll()
    assert tries == [(tries[0][0], 200)] * 2
    assert device.events() == ROLLED[1:]


def test_a_device_that_dropped_out_is_shown_the_moves_it_missed(device):
    device.allow_errors(NETWORK_ERRORS)
    device.open_record(AT_THE_DICE)
    device.context.set_offline(True)
    expect(notice(device)).to_have_text("Reconnecting…")
    play_elsewhere(device, {"do": "roll"})
    play_elsewhere(device, HACK)
    device.context.set_offline(False)
    assert device.settle()["awaits"] == "player"
    expect(device.page.get_by_role("log")).to_contain_text("Ada rolled")


def test_a_socket_that_died_without_a_word_is_found_out(open_device):
    device = open_device(script=DEAFEN)
    device.page.clock.install()
    device.open_record(ROLLED)
    device.until("sockets.at(-1).readyState === WebSocket.OPEN")
    opened = device.page.evaluate("sockets.map((socket) => socket.deaf = true).length")
    play_elsewhere(device, HACK)
    device.page.clock.run_for(9_000)
    assert device.page.evaluate("sockets.length") > opened
    device.settle()


def test_ten_quick_taps_make_one_event(device):
    device.open_record(AT_THE_DICE)
    device.page.locator(".dice").evaluate("(dice) => { for (let i = 0; i < 10; i++) dice.click() }")
    device.settle()
    assert device.events() == ROLLED[1:]

    held = []
    device.page.route("**/events", lambda route: held.append(route))
    device.page.locator(".control-end").click(click_count=10)
    wait_until(lambda: device.page.evaluate("0") or held, "the request")
    held[0].continue_()
    device.settle()
    assert len(held) == 1
    assert device.events() == [*ROLLED[1:], {"do": "end"}]


def test_a_game_is_played_and_shared_over_plain_http(open_device, server):
    device = open_device(origin=f"http://family.test:{server.port}")
    device.open_record(AT_THE_DICE, players=HOST_AND_GUEST)
    missing = "[crypto.randomUUID, navigator.clipboard, navigator.wakeLock].every((api) => !api)"
    assert device.page.evaluate(missing)
    device.page.get_by_role("dialog").get_by_role("button", name="Copy").first.click()
    device.button("Close").click()
    make_a_move(device)
    make_a_move(device)
    assert [event["do"] for event in device.events()[2:]] == ["roll", "hack"]


@pytest.mark.parametrize(
    "script",
    [
        """for (const area of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, area, { get() { throw new DOMException("no") } })""",
        "Storage.prototype.setItem = () => { throw new DOMException('full') }",
        """Object.entries({ households: "[7, null]", seats: "{", muted: '"x"', language: '"??"' })
             .forEach(([name, value]) => { localStorage[`splashbox.1.${name}`] = value })""",
    ],
    ids=["forbidden", "full", "corrupt"],
)
@pytest.mark.both_transports
def test_a_game_is_played_whatever_state_the_browsers_storage_is_in(open_device, script):
    device = open_device(script=f"if (location.host) {{ {script} }}")
    device.open_record(AT_THE_DICE)
    device.hear("Ada, tap the dice!")
    assert device.roll()["awaits"] == "player"


def test_a_game_goes_on_after_its_server_is_killed(open_device, tmp_path):
    with Server(tmp_path) as server:
        device = open_device(server=server)
        device.allow_errors(NETWORK_ERRORS)
        device.open_record(ROLLED)
        tap(device, "hack", "a1")
        device.settle()

        server.kill()
        expect(notice(device)).to_have_text("Reconnecting…")
        device.button("End my turn").click()
        server.start()
        assert device.settle()["turn"] == 1
        assert device.events() == [*ROLLED[1:], HACK, {"do": "end"}]

        device.page.reload()
        assert device.roll()["awaits"] == "player"

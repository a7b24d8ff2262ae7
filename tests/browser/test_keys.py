"""A device finds its games and seats by the keys that it holds."""

from playwright.sync_api import expect

from tests.browser import home
from tests.browser.moves import AT_THE_DICE, HOST_AND_GUEST
from tests.samples import case
from tests.serving import bearer


def invitation(room):
    return f"join/{room['id']}/{room['invite']}"


def test_guests_choose_their_seats_by_picture_and_the_slower_is_told(open_device):
    quick, slow = open_device(), open_device()
    slow.allow_errors("409")
    room = quick.server.open_room("ice", [{}, *[{"remote": True}] * 3])
    for guest in quick, slow:
        guest.visit(invitation(room))
        expect(guest.button("Play")).to_be_disabled()
        home.choose(guest, "Bear")
    quick.button("Play").click()
    assert [player["free"] for player in home.arrive(quick)["players"]][1:] == [True, False, True]
    slow.button("Play").click()
    slow.hear("Somebody has just taken that seat")
    expect(slow.page.get_by_role("radio")).to_have_count(2)


def test_a_host_who_takes_their_own_invitation_plays_both_seats(device):
    room = device.open_record(AT_THE_DICE, players=HOST_AND_GUEST)
    device.visit(invitation(room))
    device.button("Take this seat too").click()
    home.arrive(device)
    device.roll()
    device.end_turn()
    assert device.roll()["turn"] == 1


def test_a_guest_who_left_finds_the_next_game_and_the_last_one_outlives_it(device):
    http, record = device.server.http, case("ice-ends-by-catch-won")
    room = http.post("/api/rooms", json={"record": record, "players": HOST_AND_GUEST}).json()
    device.join(room)
    device.page.goto("about:blank")
    host = bearer(room["token"])
    following = http.post(f"/api/rooms/{room['id']}/again", headers=host).json()
    device.visit()
    device.page.locator(".saved").click()
    assert home.arrive(device)["id"] == following["id"]
    expect(device.page.locator(".table[data-ready=true] .player-name")).to_have_text(["Bo", "Ada"])

    device.visit()
    http.delete(f"/api/rooms/{following['id']}", headers=host)
    device.enter(room["id"])
    expect(device.button("Play again")).to_be_visible()


def test_a_cut_link_is_named_and_a_whole_one_brings_the_earlier_games_along(open_device):
    laptop, tablet = open_device(), open_device()
    room = tablet.open_record(AT_THE_DICE)
    link = f"{laptop.origin}/#household={laptop.household}"
    home.paste_link(tablet, link[:-3])
    tablet.hear("This link is cut off")
    tablet.button("Done").click()

    home.paste_link(tablet, link)
    home.confirm(tablet, "Not now")
    expect(tablet.page.locator(".saved")).to_have_count(1)
    home.as_parent(tablet, "settings")
    tablet.button("Bring the earlier games").click()
    home.confirm(tablet, "Bring the earlier games")
    expect(tablet.button("Bring the earlier games")).to_have_count(0)
    laptop.visit()
    expect(laptop.page.locator(f"a[href$='{room['id']}']")).to_be_visible()
    assert not [url for url in tablet.requests if laptop.household in url.partition("#")[0]]


def test_the_households_key_reaches_other_devices_without_entering_any_address(open_device):
    laptop, tablet, erased = open_device(), open_device(), open_device()
    room = laptop.open_record(AT_THE_DICE)
    home.as_parent(laptop, "settings")
    key = laptop.page.get_by_role("textbox", name="The key to your games").input_value()
    laptop.button("Add a tablet").click()
    link = laptop.page.get_by_role("textbox", name="Link to your home screen").input_value()

    addresses = []
    for device in tablet, erased:
        device.page.on("framenavigated", lambda frame: addresses.append(frame.url))
    tablet.page.goto(link)
    home.paste_link(erased, f" {key} ")
    for device in tablet, erased:
        expect(device.page.locator(f"a[href$='{room['id']}']")).to_be_visible()
    assert key == laptop.household
    assert link in addresses
    assert not [url for url in addresses + tablet.requests + erased.requests if key in url]


def test_a_link_whose_code_has_expired_says_how_to_get_another(device):
    device.allow_errors("404")
    device.page.goto(f"{device.origin}/#pair={'x' * 22}")
    device.hear("This link is too old")

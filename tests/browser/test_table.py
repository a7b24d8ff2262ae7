"""The table on one screen: its layout, hints, undo, pace and ending."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import AT_THE_DICE, QUICK_RULES, ROLLED, make_a_move, tap
from tests.browser.switches import pick, resting_on
from tests.browser.table import PHONE, SIZES
from tests.samples import case
from tests.serving import Server

MARKUP = ["<img src=x onerror=1>", "<b>{ $name }</b>"]


def test_four_players_and_every_button_fit_on_any_screen(device):
    header = AT_THE_DICE[0] | {"players": ["Ada", "Maximiliane-Sophie", "", "李小龙"]}
    starts = [{"do": "start", "hole": hole} for hole in ("b2", "h6", "e4", "a8")]
    device.open_record([header, *starts, ROLLED[-1], {"do": "hack", "hole": "a1"}])
    tap(device, "fish", "a1")
    device.settle()
    device.roll()
    tap(device, "hack", "h7")
    device.settle()
    expect(device.button("Take it back")).to_be_visible()
    expect(device.button("End my turn")).to_be_visible()
    expect(device.page.locator(".player[aria-current=true]")).to_contain_text("Maximiliane")
    device.check_screen(SIZES)


@pytest.mark.both_transports
def test_a_hint_points_and_gives_its_reason_until_a_move_is_made(device):
    device.open_record(ROLLED)
    device.button("Give me a hint").click()
    expect(device.page.locator(".caption[data-line^=ice-hint-]")).to_be_visible()
    expect(device.page.locator("[data-pointer]")).to_have_count(1)
    device.hear(device.caption.text_content())
    assert device.events() == ROLLED[1:]
    device.end_turn()
    expect(device.page.locator(".dice-place [data-pointer]")).to_have_count(1)
    expect(device.page.locator("[data-pointer]")).to_have_count(1)


@pytest.mark.both_transports
def test_a_turn_that_ended_by_itself_can_be_taken_back_to_its_roll(device):
    device.open_record(AT_THE_DICE)
    device.roll()
    for hole in ("a1", "a2"):
        tap(device, "hack", hole)
        room = device.settle()
    assert room["turn"] == 1
    for _ in range(2):
        device.button("Take it back").click()
        room = device.settle()
    assert (room["turn"], device.events()) == (0, ROLLED[1:])
    expect(device.button("Take it back")).to_be_hidden()


def test_while_a_robot_waits_to_roll_the_undo_is_lit_and_spoken(open_device, tmp_path):
    with Server(tmp_path, bot_pause=60) as server:
        device = open_device(PHONE, server=server)
        device.open_record(ROLLED, players=[{"name": "Ada"}, {"bot": "easy", "name": "Robo"}])
        device.end_turn()
        device.hear("Robo is next. You can still take it back.")
        device.page.locator(".control-undo[data-urgent=true]").click()
        assert device.settle()["turn"] == 0
        device.page.close()


@pytest.mark.both_transports
def test_a_bots_turn_is_told_step_by_step_after_the_server_has_finished_it(open_device):
    device = open_device(PHONE, calm=False)
    device.open_record(ROLLED, players=[{"name": "Ada"}, {"bot": "easy", "name": "Robo"}])
    device.button("End my turn").click()
    device.until("document.querySelector('[role=log]').textContent.includes('Robo rolled')")
    assert device.page.locator(".table").get_attribute("data-ready") == "false"
    device.wait_ready()
    expect(device.caption).to_have_text("Ada, tap the dice!")
    log = device.page.locator("[role=log] > p").all_text_contents()
    rolled = next(place for place, line in enumerate(log) if line.startswith("Robo rolled"))
    assert any("Robo" in line for line in log[rolled + 1 : -1])


def test_the_keyboards_focus_goes_to_the_board_and_back_to_the_dice(device):
    device.open_record(AT_THE_DICE)
    device.button("Roll the dice").press("Enter")
    expect(device.page.locator(".table-board :focus")).to_have_count(1)
    device.button("End my turn").press("Enter")
    expect(device.button("Roll the dice")).to_be_focused()


def test_the_rules_open_over_the_table(device):
    device.open_record(ROLLED)
    device.button("Rules").click()
    expect(device.page.get_by_role("dialog")).to_contain_text("floe")
    device.check_screen([PHONE])


@pytest.mark.both_transports
def test_everyone_is_cheered_at_the_end_and_the_next_player_starts_again(device):
    room = device.open_record(case("ice-classic-3-players"))
    expect(device.winner.get_by_role("heading")).to_have_text("Bo wins!")
    device.hear("Bo wins! Well played, Ada and Cy!")
    device.check_screen(SIZES)
    for button in device.winner.get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=1)

    device.button("Close").click()
    device.button("Who won?").click()
    device.button("Play again").click()
    expect(device.page.locator(".table[data-ready=true] .player-name")).to_have_text(
        ["Bo", "Cy", "Ada"]
    )
    assert room["id"] not in device.page.url
    device.page.go_back()
    device.page.wait_for_url("**/#/")


def test_names_that_look_like_markup_stay_text(device):
    rules = QUICK_RULES | {"fish_to_end": 1}
    header = AT_THE_DICE[0] | {"players": MARKUP, "rules": rules}
    device.open_record([header, *AT_THE_DICE[1:]])
    expect(device.caption).to_have_text(f"{MARKUP[0]}, tap the dice!")
    expect(device.page.locator(".player-name")).to_have_text(MARKUP)
    while not make_a_move(device)["over"]:
        assert device.page.locator("img, b").count() == 0
    expect(device.winner.locator("bdi")).to_have_text(MARKUP)
    assert device.page.locator("img, b").count() == 0


def test_a_full_disk_is_named_and_the_move_is_saved_once_there_is_room(device):
    device.allow_errors("503")
    device.open_record(AT_THE_DICE)
    refusal = {"detail": "disk full", "code": "store-unavailable", "details": {}}
    device.page.route("**/events", lambda route: route.fulfill(status=503, json=refusal))
    device.button("Roll the dice").click()
    expect(device.page.locator(".table-notice")).to_contain_text("cannot be saved")
    device.page.unroute("**/events")
    device.settle()
    assert device.events() == ROLLED[1:]


@pytest.mark.parametrize("reloaded", [False, True], ids=["while it is open", "before it is opened"])
@pytest.mark.both_transports
def test_a_deleted_game_says_so_and_leads_home(device, reloaded):
    device.allow_errors("404")
    room = device.open_record(AT_THE_DICE)
    device.ask("delete_room", id=room["id"])
    if reloaded:
        device.page.reload()
    expect(device.page.get_by_role("alert")).to_have_text("This game is not here any more.")
    device.hear("This game is not here any more")
    device.check_screen()
    device.button("Home").click()
    device.page.wait_for_url("**/#/")


def test_back_closes_a_dialog_and_only_then_leaves_the_game(device):
    device.open_record(ROLLED)
    dialog = device.page.get_by_role("dialog")
    device.button("Rules").click()
    expect(dialog).to_contain_text("floe")
    device.page.go_back()
    expect(dialog).to_have_count(0)
    assert device.room_id in device.page.url

    device.button("Rules").click()
    device.button("Close").click()
    device.page.go_back()
    device.page.wait_for_url("**/#/")


def test_the_rules_print_whole(device):
    device.open_record(ROLLED)
    device.button("Rules").click()
    expect(device.page.get_by_role("dialog")).to_contain_text("Who wins")
    device.resize((400, 300))
    device.page.emulate_media(media="print")
    clipped = """() => {
      const sheet = document.querySelector('.rules-sheet');
      const around = [...document.querySelectorAll('*')].filter((box) => box.contains(sheet));
      return around.filter((box) => getComputedStyle(box).overflowY !== 'visible'
        || getComputedStyle(box).position === 'fixed').map((box) => box.className);
    }"""
    assert device.page.evaluate(clipped) == []
    expect(device.caption).to_be_hidden()


def test_the_screen_is_kept_on_again_after_a_tab_switch(open_device):
    counting = """window.locks = 0;
      navigator.wakeLock.request = async () => (locks++, { release: () => (locks = 0) })"""
    device = open_device(script=counting)
    device.open_record(ROLLED)
    device.until("locks === 1")
    device.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert device.page.evaluate("locks") == 2
    device.button("Home").click()
    device.until("locks === 0")


def test_a_childs_own_switches_hold_in_her_turns_only(device):
    ada = {"id": "ada", "name": "Ada", "access": {"scanning": "two"}}
    device.ask("edit_household", {"people": [ada]})
    device.open_record(ROLLED, players=[{"id": "ada"}, {}])
    pick(device, "End my turn")
    expect(device.caption).to_contain_text("Bo")
    expect(device.page.locator(".scan")).to_have_count(0)
    device.roll()
    device.end_turn()
    assert resting_on(device) == "Roll the dice"

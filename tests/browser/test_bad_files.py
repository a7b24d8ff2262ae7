"""The ordinary mistakes with a file are named in the parent's language, here German."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import home
from tests.browser.moves import AT_THE_DICE, with_rules

PHOTO = (Path(__file__).parents[2] / "web/public/icon-180.png").read_bytes()


def record(lines):
    return "\n".join(map(json.dumps, lines))


def shelf(text, **changes):
    return json.dumps({"splashbox_games": 1, "games": [{"id": "a", "record": text, **changes}]})


GOOD = record(AT_THE_DICE)
ILLEGAL = record([*AT_THE_DICE, {"do": "end"}])
ROLL_FIRST = "Zeile 4: Dieser Zug verstößt gegen die Regeln. Würfle zuerst."
ANY_FILE = {
    PHOTO: ": Das ist kein reiner Text. Ist es die richtige Datei?",
    "": ": Die Datei ist leer.",
}

RECORDS = {
    "Liebe Oma": ", Zeile 1: Das ist keine Splashbox-Datei",
    GOOD[:-5]: ", Zeile 3: Die letzte Zeile ist abgeschnitten.",
    "small_fish = 4": ": Das sind Hausregeln",
    shelf(GOOD): ": Das ist eine Datei mit allen Spielen.",
    record([AT_THE_DICE[0] | {"splashbox": 2}]): ": Die Datei stammt von einem neueren Splashbox.",
    record(with_rules(AT_THE_DICE, rounds=-1)): ", Zeile 1: Runden: Wähle eine Zahl von 0 bis",
    ILLEGAL: f", {ROLL_FIRST}",
}
SHELVES = {
    PHOTO: ": Das ist keine Datei mit allen Spielen.",
    GOOD: ": Das ist keine Datei mit allen Spielen.",
    shelf(GOOD)[:-9]: ", Zeile 1: Die letzte Zeile ist abgeschnitten.",
    '{"splashbox_games": 2}': ": Die Datei stammt von einem neueren Splashbox.",
    shelf(GOOD, id="a b"): ', Spiel 1, Zeile 1: "a b" hat nicht die Form',
    shelf(ILLEGAL): f", Spiel 1, {ROLL_FIRST}",
}
NO_NUMBER = ", Zeile 1: Kleine Fische: Hier muss eine ganze Zahl stehen, nicht"
RULES = {
    PHOTO * 100: ": Das ist zu groß für Splashbox.",
    GOOD: ": Das ist die Aufzeichnung eines Spiels",
    'board = ["AA': ", Zeile 1: Die letzte Zeile ist abgeschnitten.",
    'game = "pond"': ", Zeile 1: Diese Regeln sind für ein anderes Spiel.",
    "smal_fish = 4": ', Zeile 1: "smal_fish" ist unbekannt. Meintest du "small_fish"?',
    "small_fish = 4000": ", Zeile 1: Kleine Fische: Wähle eine Zahl von 0 bis 1.000, nicht 4000.",
    "small_fish = [4]": f"{NO_NUMBER} […].",
    "[small_fish]": f"{NO_NUMBER} {{…}}.",
}


def test_each_mistake_with_each_kind_of_file_is_named(open_device):
    device = open_device(locale="de-DE")
    device.allow_errors("413|422")
    home.as_parent(device)
    for section, button, causes in [
        ("games", 0, RECORDS),
        ("games", 1, SHELVES),
        ("house-rules/ice", 0, RULES),
    ]:
        device.visit(f"parent/{section}")
        expect(
            device.page.locator(f"nav [aria-current][href$={section.partition('/')[0]}]")
        ).to_be_visible()
        for number, (content, cause) in enumerate((ANY_FILE | causes).items()):
            name = f"file-{button}-{number}"
            data = content if isinstance(content, bytes) else content.encode()
            home.upload(device, name, data, button)
            expect(home.alert(device)).to_contain_text(name + cause)

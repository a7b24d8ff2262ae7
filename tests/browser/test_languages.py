"""On a narrow phone, every language can be chosen, fits the caption and is in the page's font."""

import json
import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.moves import AT_THE_DICE
from tests.browser.table import PHONE

WEB = Path(__file__).parents[2] / "web"
SMALLEST_PX = 13
"""A long caption's type shrinks from 16 px, and is hard to read below this."""

CAPTION = re.compile(
    r"""(ice|pond)-(prompt|lesson|hint|refusal|ending|reason)-.*
      | ice-(tap|caught|stuck|weather|miss|nothing)-.*
      | pond-(none-.*|needed|told-(splash.*|clearing|placing))
      | table-(tap-dice|others-turn|waiting-.*|may-undo|undone|last-round)
      | winner-(verdict|everyone|together|nobody)
      | replay-(start|turning-point.*)
      | error-.*""",
    re.VERBOSE,
)
LONG_VARIABLES = {
    "name": "Maximiliane-Josefine",
    "names": "Maximiliane, Anne-Sophie und Alexander",
    "winners": "Maximiliane und Anne-Sophie",
    "others": "Alexander und Wilhelmina",
    "code": "too-many-requests",
}
"""Any other variable is a number."""

# The page fits its caption again whenever the window is resized.
MEASURE = """(box, texts) => texts.map((text) => {
  box.textContent = text;
  dispatchEvent(new Event("resize"));
  const cut = box.scrollHeight > box.clientHeight + 3 || box.scrollWidth > box.clientWidth + 1;
  return cut ? 0 : Number.parseFloat(getComputedStyle(box).fontSize);
})"""


@pytest.fixture(scope="module")
def wordings():
    """Every text that a message can have, by language and id."""
    command = [shutil.which("node"), Path(__file__).with_name("wordings.cjs"), WEB]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


@pytest.fixture
def phone(open_device):
    """At a table, with the font loaded."""
    device = open_device(PHONE)
    device.open_record(AT_THE_DICE)
    expect(device.caption).to_have_text("Ada, tap the dice!")
    checks.assert_text_fits(device.page)
    return device


def captions_in(messages):
    variables = defaultdict(lambda: "88", LONG_VARIABLES)
    captions = (texts for id, texts in messages.items() if CAPTION.fullmatch(id))
    return [text.format_map(variables) for texts in captions for text in texts]


def too_long(device, texts):
    sizes = device.caption.evaluate(MEASURE, texts)
    return [text for text, size in zip(texts, sizes, strict=True) if size < SMALLEST_PX]


def fonts_used(device, text):
    device.caption.evaluate("(box, text) => { box.textContent = text; box.clientHeight }", text)
    cdp = device.context.new_cdp_session(device.page)
    cdp.send("DOM.enable")
    cdp.send("CSS.enable")
    root = cdp.send("DOM.getDocument")["root"]["nodeId"]
    box = cdp.send("DOM.querySelector", {"nodeId": root, "selector": ".caption > p"})
    fonts = cdp.send("CSS.getPlatformFontsForNode", box)["fonts"]
    return {"ours" if font["isCustomFont"] else "the device's" for font in fonts}


def test_every_caption_fits_in_every_language(phone, wordings):
    speech = "Far too many words. " * 10
    assert too_long(phone, [speech]) == [speech]
    captions = [text for messages in wordings.values() for text in captions_in(messages)]
    assert len(captions) > 200 * len(wordings)
    assert too_long(phone, captions) == []


def test_the_font_has_every_letter_of_every_language(phone, wordings):
    assert "the device's" in fonts_used(phone, "Ж")
    for language, messages in wordings.items():
        letters = {letter for texts in messages.values() for text in texts for letter in text}
        assert fonts_used(phone, " ".join(sorted(letters))) == {"ours"}, language


def test_every_language_is_on_the_screen_to_choose(open_device, wordings):
    device = open_device(PHONE)
    device.visit()
    device.button("Language").click()
    choices = device.page.locator(".languages .pressable")
    expect(choices).to_have_count(len(wordings))
    for choice in choices.all():
        expect(choice).to_be_in_viewport(ratio=1)
        label = choice.locator(".choice-label")
        assert label.evaluate("it => it.scrollWidth <= it.parentElement.clientWidth")

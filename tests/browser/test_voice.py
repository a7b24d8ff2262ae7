"""The voice on browsers as they are, each stood in for by a script."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import Fingers
from tests.browser.home import choose
from tests.browser.ice import sea
from tests.browser.moves import AT_THE_DICE, ROLLED
from tests.browser.setting_up import open_for_parent

PROMPT = "Ada, tap the dice!"


# WebKit drops speech, with no event, until it has been asked to speak within a gesture.
WEBKIT = """{
  const speak = speechSynthesis.speak;
  let allowed = false;
  speechSynthesis.speak = (utterance) => {
    allowed ||= ["touchend", "click", "keydown"].includes(window.event?.type);
    if (allowed) speak(utterance);
  };
  navigator.audioSession = { type: "auto" };
}"""

WATCH_AUDIO = """
  window.notes = 0;
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
    createGain() { notes++; return super.createGain(); }
  };
"""


def test_a_prompt_is_shown_said_announced_repeated_and_muted(device):
    device.open_record(AT_THE_DICE)
    expect(device.caption).to_have_text(PROMPT)
    expect(device.page.get_by_role("log")).to_have_text(PROMPT)
    device.button("Say it again").click()
    assert device.spoken() == [PROMPT, PROMPT]

    device.button("Sound off").click()
    device.page.reload()
    device.roll()
    device.end_turn()
    expect(device.caption).to_have_text("Bo, tap the dice!")
    assert device.spoken() == []


def test_the_browsers_language_is_spoken_by_a_voice_on_the_device(open_device):
    voices = """voices = [
      { name: "cloud", lang: "da-DK", localService: false, default: true },
      { name: "english", lang: "eng-GBR-f00", localService: true, default: false },
      { name: "local", lang: "dan-DNK-f00", localService: true, default: false },
    ]"""
    device = open_device(locale="da-DK", script=voices)
    device.open_record(AT_THE_DICE)
    said = {"text": "Ada, tryk på terningerne!", "voice": "local"}
    assert device.until("spoken[0]") == said
    expect(device.page.locator("html")).to_have_attribute("lang", "da")


def test_a_browser_that_lists_no_voice_is_asked_to_speak_the_language(open_device):
    device = open_device(script="voices = []")
    device.open_record(AT_THE_DICE)
    assert device.until("spoken[0]") == {"text": "Fox, tap the dice!", "voice": "any for en"}


@pytest.mark.parametrize(
    "options",
    [
        {"script": "voices = [{ name: 'cloud', lang: 'en-GB', localService: false }]"},
        {"user_agent": "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0"},
    ],
    ids=["an online voice", "Android"],
)
def test_a_voice_that_may_be_online_is_never_given_a_typed_name(open_device, options):
    device = open_device(**options)
    device.open_record(AT_THE_DICE)
    expect(device.caption).to_have_text(PROMPT)
    device.button("Say it again").click()
    device.roll()
    device.end_turn()
    device.hear("Penguin, tap the dice!")
    assert device.spoken()[:2] == ["Fox, tap the dice!"] * 2
    assert not [text for text in device.spoken() if "Ada" in text or "Bo," in text]


def test_an_online_voice_is_not_given_the_name_of_a_familys_rules(open_device):
    device = open_device(script="voices = [{ name: 'cloud', lang: 'en-GB', localService: false }]")
    device.ask("edit_household", {"rule_sets": [{"id": "r", "game": "ice", "name": "Emmas Meer"}]})
    device.visit("setup/ice/rules")
    choose(device, "Emmas Meer")
    device.until("spoken.some(({ text }) => text.startsWith('House rules.'))")
    assert not [text for text in device.spoken() if "Emma" in text]


def test_a_half_typed_name_is_not_taken_for_a_word_that_an_online_voice_must_not_hear(open_device):
    device = open_device(script="voices = [{ name: 'cloud', lang: 'en-GB', localService: false }]")
    device.visit("setup/ice")
    open_for_parent(device, "Fox")
    device.page.get_by_role("textbox").press_sequentially("Whoopi", delay=50)
    device.button("Done").click()
    device.page.evaluate("spoken.length = 0")
    device.button("Say it again").click()
    assert device.until("spoken[0]")["text"] == "Who is playing?"


def test_a_prompt_is_said_as_soon_as_the_browser_has_loaded_its_voices(open_device):
    loading = """window.loaded = [voices, speechSynthesis.speak];
      [voices, speechSynthesis.speak] = [[], (utterance) => utterance.onerror?.()]"""
    device = open_device(script=loading)
    device.open_record(AT_THE_DICE)
    expect(device.caption).to_have_text(PROMPT)
    device.page.evaluate(
        "[voices, speechSynthesis.speak] = loaded; speechSynthesis.onvoiceschanged()"
    )
    assert device.spoken() == [PROMPT]


def test_the_first_touch_brings_the_line_that_was_missed_and_sound_in_silent_mode(open_device):
    device = open_device(script=WEBKIT, has_touch=True)
    device.open_record(AT_THE_DICE)
    expect(device.caption).to_have_text(PROMPT)
    assert device.spoken() == []
    fingers = Fingers(device)
    for _ in range(2):
        fingers.tap(device.caption)
    assert device.spoken() == [PROMPT]
    assert device.page.evaluate("navigator.audioSession.type") == "playback"

    fingers.tap(fingers.pointer())
    device.until("spoken.length > 1")


@pytest.mark.parametrize(
    "script",
    [
        "delete window.speechSynthesis; delete window.SpeechSynthesisUtterance",
        "voices = voices.filter((voice) => voice.lang !== 'en-GB')",
        "speechSynthesis.speak = (utterance) => utterance.onerror?.()",
        "speechSynthesis.speak = () => { speechSynthesis.speaking = true }",
    ],
    ids=["no synthesis", "no voice for the language", "it fails", "it never ends"],
)
def test_without_speech_the_game_goes_on_in_pictures_and_captions(open_device, script):
    device = open_device(script=script)
    device.open_record(ROLLED)
    device.button("Say it again").click()
    device.end_turn()
    expect(device.caption).to_have_text("Bo, tap the dice!")
    expect(device.page.locator(".caption-picture > svg")).to_be_visible()
    assert device.spoken() == []


def test_an_idle_player_is_reminded_of_the_prompt_twice_and_never_of_a_refusal(device):
    device.page.clock.install()
    device.open_record(ROLLED)
    prompt = device.until("spoken[0]?.text")
    device.page.mouse.click(*sea.hole(device, "j1"))
    refusal = device.until("spoken[1]?.text")
    for _ in range(4):
        device.page.clock.fast_forward(26_000)
    assert refusal != prompt
    assert device.spoken() == [prompt, refusal, prompt, prompt]
    expect(device.caption).to_have_text(prompt)


def test_a_drag_unlocks_the_sound_and_it_resumes_after_a_tab_switch(open_device):
    device = open_device(script=WATCH_AUDIO, has_touch=True)
    device.open_record(AT_THE_DICE)
    assert device.page.evaluate("window.audio") is None

    Fingers(device).drag((200, 50), (400, 50))
    device.until("window.audio?.state === 'running'")

    device.page.evaluate("audio.suspend()")
    device.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    device.until("audio.state === 'running'")
    before = device.page.evaluate("notes")
    device.roll()
    assert device.page.evaluate("notes") > before

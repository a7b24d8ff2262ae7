"""Every language has every message, and there is a message for everything that can be said."""

import json
import shutil
import subprocess
from collections import Counter
from fnmatch import filter as matching
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from splashbox.games import GAMES
from splashbox.table.refusals import TABLE_REFUSALS

WEB = Path(__file__).parents[2] / "web"
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
LANGUAGES = sorted(folder.name for folder in WEB.glob("src/locales/*"))

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


class Survey:
    """The messages under a source folder, as Fluent's and TypeScript's own parsers find them."""

    def __init__(self, source):
        command = [shutil.which("node"), Path(__file__).with_name("survey.cjs"), WEB, source]
        found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        self.files = {Path(name): content for name, content in found["defined"].items()}
        self.used = found["used"]

    def entries(self, language):
        return [
            (file.stem, message)
            for file, content in self.files.items()
            if file.parent.name == language
            for message in content["messages"]
        ]

    def variables(self, language):
        return {m["id"]: set(m["variables"]) for _, m in self.entries(language)}

    def differences_from_english(self, language):
        english, theirs = (
            {(file, m["id"], *sorted(set(m["variables"]))) for file, m in self.entries(code)}
            for code in ("en", language)
        )
        return {"lacks": sorted(english - theirs), "adds": sorted(theirs - english)}

    def undefined(self):
        defined = list(self.variables("en"))
        return [
            (file, id) for file, ids in self.used.items() for id in ids if not matching(defined, id)
        ]


@pytest.fixture(scope="module")
def page():
    return Survey(WEB / "src")


def names_in(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_the_survey_finds_a_missing_message_a_missing_variable_and_an_unknown_id(tmp_path):
    files = {
        "en/a.ftl": "hello = Hello, { $name }!\nbye = Bye!\n",
        "da/a.ftl": "hello = Hej!\n",
        "code.tsx": 't(a ? "hello" : "helo"); t(`b${x}`); t(`c${x}`); line = { id: "by" };',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    survey = Survey(tmp_path)
    assert survey.differences_from_english("da") == {
        "lacks": [("a", "bye"), ("a", "hello", "name")],
        "adds": [("a", "hello")],
    }
    assert [id for _, id in survey.undefined()] == ["helo", "c*", "by"]


def test_no_language_has_been_lost():
    assert {"da", "de", "en", "es", "fr", "it", "nl"} <= set(LANGUAGES)


def test_every_file_is_well_formed(page):
    assert {file: content["junk"] for file, content in page.files.items() if content["junk"]} == {}


@each_language
def test_every_file_has_the_same_messages_and_variables_as_in_english(page, language):
    assert page.entries(language)
    assert page.differences_from_english(language) == {"lacks": [], "adds": []}


@each_language
def test_no_message_is_defined_twice_or_refers_to_a_missing_one(page, language):
    messages = [message for _, message in page.entries(language)]
    times = Counter(message["id"] for message in messages)
    assert [id for id in times if times[id] > 1] == []
    assert [id for message in messages for id in message["references"] if id not in times] == []


@each_language
def test_a_message_with_plural_forms_in_english_has_them_in_every_language(page, language):
    def counting(code):
        return {
            message["id"]
            for _, message in page.entries(code)
            for keys in message["choices"]
            if "other" in keys and {"1", *PLURAL_FORMS} & set(keys) - {"other"}
        }

    assert counting("en")
    assert counting("en") - counting(language) == set()


def test_every_id_that_the_code_uses_is_defined(page):
    assert any(page.used.values())
    assert page.undefined() == []


def test_every_error_of_the_server_has_a_message(page):
    variables = page.variables("en")
    for code, (_, sentence) in TABLE_REFUSALS.items():
        assert variables[f"error-{code}"] <= names_in(sentence)


@each_game
def test_every_refusal_and_hint_has_a_message_that_names_only_its_own_details(page, game):
    variables = page.variables("en")
    for kind, sentences in {"refusal": game.refusals, "hint": game.coach.reasons}.items():
        details = {f"{game.name}-{kind}-{code}": names_in(s) for code, s in sentences.items()}
        assert sorted(set(details) - set(variables)) == []
        assert {id: variables[id] for id in details if variables[id] - details[id]} == {}


@each_game
def test_every_lesson_ending_and_warning_has_a_message(page, game):
    types = game.view.types
    kinds = {
        "lesson": types.lesson_code,
        "ending": types.ending_code,
        "warning": types.warning_code,
    }
    wanted = {f"{game.name}-{kind}-{code}" for kind, it in kinds.items() for code in get_args(it)}
    assert wanted
    assert sorted(wanted - set(page.variables("en"))) == []


@each_game
def test_every_preset_and_house_rule_has_a_label_and_an_explanation(page, game):
    wanted = {"title", "who-starts"}
    for preset in game.presets:
        wanted |= {f"preset-{preset}", f"preset-{preset}.help"}
    for key, rule in game.classic.declared().items():
        words = rule.choices if rule.kind == "choice" else ()
        wanted |= {f"rule-{key}", *(f"rule-{key}.{part}" for part in ("help", *words))}
    assert sorted({f"{game.name}-{id}" for id in wanted} - set(page.variables("en"))) == []

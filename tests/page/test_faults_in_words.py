"""Whatever is wrong with a parent's file can be said in the page's language."""

from splashbox.core.refusals import UNREADABLE
from tests.page.test_messages import WEB, Survey, names_in

ENGLISH = {"what", "why", "advice", "title", "wanted", "meaning"}
"""Details that are English words, which no translation can use."""
UNSPOKEN = {"wrong-length": {"low", "high"}}
"""Details that a fault carries although its English sentence does not name them."""


def test_every_fault_has_a_message_that_names_only_details_fit_for_any_language():
    variables = Survey(WEB / "src/locales").variables("en")
    for code, sentence in UNREADABLE.items():
        details = names_in(sentence) - ENGLISH | UNSPOKEN.get(code, set())
        assert variables[f"fault-{code}"] <= details, code

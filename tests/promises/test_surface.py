"""A program written against a release keeps working in every later one."""

from tests.promises.surface import released, surface


def test_all_that_was_released_is_still_there():
    assert sorted(released() - surface()) == []


def test_all_that_is_public_is_in_the_snapshot():
    added = sorted(surface() - released())
    assert added == [], "if these are meant to be public, run: python -m tests.promises.surface"

import pytest

from tests.browser.pond.playing import NO_WEBGL, SMALL


@pytest.fixture
def flat(open_device):
    """A small touch screen without WebGL, which is the cheapest to draw."""
    return open_device(SMALL, script=NO_WEBGL, has_touch=True)

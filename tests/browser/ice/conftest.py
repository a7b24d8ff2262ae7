import pytest

from tests.browser.table import PHONE, TABLET


@pytest.fixture(params=[TABLET, PHONE], ids=["tablet", "phone"])
def screen(request, open_device):
    """A touch screen of each size."""
    return open_device(request.param, has_touch=True)


@pytest.fixture
def tablet(open_device):
    return open_device(has_touch=True)

import pytest


@pytest.fixture
def tablet(open_device):
    return open_device(has_touch=True)

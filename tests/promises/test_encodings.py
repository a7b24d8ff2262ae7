"""Under rules that a release had, the environments' numbers stay as they were in it."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import splashbox
import splashbox.envs

GOLDEN = Path(__file__).parents[1] / "golden"


def digest(name):
    """Of every action's name, and each seat's observations and the masks along a record."""
    positions = list(splashbox.read_record(GOLDEN / name).positions())
    encoding = splashbox.envs.encoding(positions[0])
    numbers = sha256(json.dumps([event.to_json() for event in encoding.events]).encode())
    for position in positions:
        numbers.update(encoding.mask(position).tobytes())
        for seat in range(position.players):
            numbers.update((encoding.observe(position, seat).round(4) + 0).tobytes())
    return numbers.hexdigest()


@pytest.mark.parametrize(
    ("name", "released"), json.loads((GOLDEN / "encodings.json").read_bytes()).items()
)
def test_actions_masks_and_observations_are_as_released(name, released):
    assert digest(name) == released

"""How many more holes than usual each seat will fish: a small network's estimate.

`python -m benchmarks.ice_training` learns its weights by playing.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from splashbox.ice.bots.features import Numbers

SPANS = 3
"""A forecast has three numbers: for the seat's next turn, for its next two, and for all to come."""
DISCOUNT = 0.9
"""What a hole counts for each round that it lies ahead."""


class Network(NamedTuple):
    """Layers of weights and biases, with ReLU between them."""

    most: Numbers
    """The largest value of each feature in training. A larger one is taken for this."""
    layers: Sequence[tuple[Numbers, Numbers]]

    def predict(self, features: Numbers) -> Numbers:
        """The forecasts for an array of features, by position, seat and span."""
        # Each position is a small product of its own, so NumPy keeps to one core, and the result
        # does not depend on what else is in the batch.
        signal = np.sqrt(np.minimum(features, self.most))
        for weights, biases in self.layers[:-1]:
            signal = np.maximum(signal @ weights + biases, 0)
        weights, biases = self.layers[-1]
        return np.asarray(signal @ weights + biases, np.float32)


@cache
def learned() -> Network:
    """The network that Splashbox comes with."""
    most, layers = json.loads(files(__package__).joinpath("forecast.json").read_bytes())
    arrays = [(np.array(w, np.float32), np.array(b, np.float32)) for w, b in layers]
    return Network(np.array(most, np.float32), arrays)

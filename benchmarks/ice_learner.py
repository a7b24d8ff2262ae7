"""Fits the ice's forecast network to targets, by Adam.

Beside the forecast it learns each roll's luck: how far a turn with that roll will differ from the
average one. Subtracting the luck takes most of the dice's noise out of the targets. No stock
regressor has an output that is weighted by a second input, so the gradients are written out here.
"""

from itertools import pairwise

import numpy as np

from splashbox.ice.bots.forecast import SPANS, Network, Numbers

HIDDEN = (96, 48)
BATCH = 512
DECAY = 0.03
"""The weight decay, in units of the learning rate."""


class Learner:
    """The network in training. A roll is a vector whose mean over all rolls is zero."""

    def __init__(self, features: Numbers, roll_size: int, rng: np.random.Generator) -> None:
        self._rng = rng
        self._most = np.maximum(1.5 * np.quantile(features, 0.999, axis=0), 1).astype(np.float32)
        roots = np.sqrt(np.minimum(features, self._most))
        self._mean, self._spread = roots.mean(0), roots.std(0) + 0.1
        self._values: list[Numbers] = []
        for inputs, outputs in pairwise([len(self._most), *HIDDEN, (1 + roll_size) * SPANS]):
            weights = rng.normal(0, inputs**-0.5, (inputs, outputs))
            self._values += [weights.astype(np.float32), np.zeros(outputs, np.float32)]
        self._values[-2] *= 0.1
        self._means = [np.zeros_like(value) for value in self._values]
        self._squares = [np.full_like(value, 1e-3) for value in self._values]

    def inputs(self, features: Numbers) -> Numbers:
        """Rows of features, scaled for the first layer."""
        roots = np.sqrt(np.minimum(features, self._most))
        return np.asarray((roots - self._mean) / self._spread, np.float32)

    def network(self) -> Network:
        """The forecast alone, with the scaling folded into its first layer."""
        first, *middle, last = zip(self._values[::2], self._values[1::2], strict=True)
        weights = first[0] / self._spread[:, None]
        layers = [(weights, first[1] - self._mean @ weights), *middle]
        layers.append((last[0][:, :SPANS], last[1][:SPANS]))
        return Network(self._most, [(w.copy(), b.copy()) for w, b in layers])

    def predict(self, inputs: Numbers, rolls: Numbers) -> tuple[Numbers, Numbers]:
        """The forecast before each roll, and that roll's luck."""
        return _split(self._forward(inputs)[-1], rolls)

    def fit(self, inputs: Numbers, rolls: Numbers, targets: Numbers, rate: float) -> float:
        """Pass over the rows once. Gives the mean squared error."""
        order, errors = self._rng.permutation(len(inputs)), []
        for start in range(0, len(order) - BATCH, BATCH):
            rows = order[start : start + BATCH]
            signals, roll = self._forward(inputs[rows]), rolls[rows]
            error = np.add(*_split(signals.pop(), roll)) - targets[rows]
            errors.append(float(np.square(error).mean()))
            by_roll = (roll[:, :, None] * error[:, None]).reshape(BATCH, -1)
            slope = np.concatenate([error, by_roll], axis=1) / BATCH
            for layer in reversed(range(len(signals))):
                gradients = signals[layer].T @ slope, slope.sum(0)
                if layer:
                    slope = (slope @ self._values[2 * layer].T) * (signals[layer] > 0)
                self._values[2 * layer] *= 1 - rate * DECAY
                for index, gradient in enumerate(gradients, start=2 * layer):
                    self._step(index, gradient, rate)
        return float(np.mean(errors))

    def _forward(self, inputs: Numbers) -> list[Numbers]:
        signals = [inputs]
        for weights, biases in zip(self._values[:-2:2], self._values[1:-2:2], strict=True):
            signals.append(np.maximum(signals[-1] @ weights + biases, 0))
        return [*signals, signals[-1] @ self._values[-2] + self._values[-1]]

    def _step(self, index: int, gradient: Numbers, rate: float) -> None:
        mean, square = self._means[index], self._squares[index]
        gradient = gradient + 1e-12  # Keeps the averages clear of denormal numbers, which are slow.
        mean += 0.1 * (gradient - mean)
        square += 0.005 * (gradient * gradient - square)
        self._values[index] -= rate * mean / (np.sqrt(square) + 1e-6)


def _split(outputs: Numbers, rolls: Numbers) -> tuple[Numbers, Numbers]:
    by_roll = outputs[:, SPANS:].reshape(len(rolls), -1, SPANS)
    return outputs[:, :SPANS], (rolls[:, None] @ by_roll)[:, 0]

"""A mean and its standard error."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from gameboard.arrays import Floats


class Estimate(NamedTuple):
    mean: float
    std_error: float | None
    """None for a single game, or a single series."""

    @classmethod
    def of(cls, values: Sequence[float], series: int = 1) -> Self:
        """Games in one series are not independent, so the error comes from how whole series differ."""
        mean = statistics.fmean(values)
        runs = [values[start : start + series] for start in range(0, len(values), series)]
        if len(runs) < 2:
            return cls(mean, None)
        squares = sum((sum(run) - mean * len(run)) ** 2 for run in runs)
        return cls(mean, math.sqrt(squares * len(runs) / (len(runs) - 1)) / len(values))

    def text(self, signed: bool = False) -> str:
        error = "" if self.std_error is None else f" ± {self.std_error:.2f}"
        return f"{self.mean:{'+' if signed else ''}.2f}{error}"


def sampling_error(values: Floats, weights: Floats) -> float:
    """The standard error of a weighted mean. The weights sum to 1."""
    return float(np.linalg.norm(weights * (values - weights @ values)))

"""The designers' parameters, which grow with the level."""

import math
from collections import namedtuple

from float32 import f32, fma

# The features' "1..2 → 5..7 over levels 1..50" is Parameter((1, 2), (5, 7), (1, 50)).
Parameter = namedtuple("Parameter", "low high levels")


def interpolate(parameter, level, stream):  # INTERP-01
    a = stream.between(*parameter.low)  # INTERP-02, INTERP-04
    b = stream.between(*parameter.high)
    first, last = parameter.levels
    alpha = max(0, min(1, f32((level - first) / (last - first))))
    return math.trunc(fma(alpha, b - a, a))

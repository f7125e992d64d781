"""The game's float32 arithmetic, on Python's doubles."""

import math
import struct
from fractions import Fraction


def f32(x):
    """The features' F(x). After one +, -, * or / of two float32 values, it gives the exact float32 result."""
    return struct.unpack("f", struct.pack("f", x))[0]


def fma(x, y, z):
    """x * y + z, rounded to float32 once. f32(x * y + z) would round the sum to a double first."""
    exact = Fraction(x) * Fraction(y) + Fraction(z)
    exponent = max(math.frexp(exact)[1], -125)  # Subnormals share the least exponent.
    last_bit = Fraction(2) ** (exponent - 24)
    return float(round(exact / last_bit) * last_bit)  # round() takes a tie to the even side.

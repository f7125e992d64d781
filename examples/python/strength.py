"""The zombie levels that a level asks for."""

import math

from float32 import f32, fma


def clamp(zombie_level):
    return max(1, min(10, zombie_level))


def request(level, settings):
    x = fma(level, f32(settings["ZombieLevelAdd"]), f32(settings["ZombieLevelBase"]))
    value = min(10, f32(math.trunc(f32(10 * x)) / 10))  # STRENGTH-01
    lower, upper = clamp(math.floor(value)), clamp(math.ceil(value))  # STRENGTH-02
    threshold = f32(100 * f32(value - lower))  # STRENGTH-03
    return {"value": value, "lower": lower, "upper": upper, "threshold": threshold}


def roll(asked, materializer):
    if asked["lower"] == asked["upper"]:  # STRENGTH-02: no draw
        return asked["lower"]
    return asked["upper"] if materializer.below(100) < asked["threshold"] else asked["lower"]  # STRENGTH-03

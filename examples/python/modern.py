"""The Modern designer: portals. Families and rows draw from designer, interpolations from global (MODERN-05)."""

import math

from designers import Rows, event_waves
from float32 import f32
from interpolation import Parameter, interpolate

FAMILIES = ["eighties", "dino", "lostcity", "iceage", "beach", "dark", "future", "west", "egypt", "pirate"]  # MODERN-09
LEVELS = (1, 30)
FIRST_INDEX = Parameter((4, 4), (2, 3), LEVELS)  # MODERN-02
GAP = Parameter((4, 4), (2, 2), LEVELS)  # MODERN-02
SUBSET_SIZE = Parameter((1, 1), (4, 4), LEVELS)  # MODERN-01
PORTALS = Parameter((1, 1), (3, 4), LEVELS)  # MODERN-03
COLUMN = Parameter((8, 8), (5, 6), LEVELS)  # MODERN-03
DROPPED = [  # MODERN-06: a zombie count, a list start and a list end
    Parameter((1, 2), (3, 4), LEVELS),
    Parameter((0, 0), (0, 0), LEVELS),
    Parameter((0, 0), (3, 3), LEVELS),
]


def pick_families(size, designer):  # MODERN-07
    left, subset = list(FAMILIES), []
    for _ in range(size):
        from_end = math.floor(f32(designer.float_up_to(1) * len(left)))
        subset.append(left.pop(max(0, len(left) - 1 - from_end)))
    return subset


def portal(row, level, global_stream):
    column = interpolate(COLUMN, level, global_stream)
    for parameter in DROPPED:
        interpolate(parameter, level, global_stream)
    return {"row": row, "column": column}


def plan(level, wave_count, designer, global_stream):  # MODERN-08
    first_index = interpolate(FIRST_INDEX, level, global_stream)
    subset = pick_families(interpolate(SUBSET_SIZE, level, global_stream), designer)
    rows, events = Rows(), []
    for wave in event_waves(first_index, GAP, level, wave_count, global_stream):
        family = designer.pick(subset)
        count = interpolate(PORTALS, level, global_stream)
        portals = [portal(row, level, global_stream) for row in rows.take(count, designer)]
        events.append({"wave": wave, "family": family, "portals": portals})
    return {"subset": subset, "events": events}

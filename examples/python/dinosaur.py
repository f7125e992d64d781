"""The Dinosaur designer of the dino world."""

from designers import Rows, event_waves, pick_subset
from interpolation import Parameter, interpolate

CANDIDATES = ["raptor", "stego", "ptero", "tyranno", "ankylo"]  # DINO-06
FIRST_INDEX = Parameter((3, 4), (2, 3), (1, 20))  # DINO-02
GAP = Parameter((3, 4), (1, 2), (1, 20))  # DINO-02
SUBSET_SIZE = Parameter((2, 2), (5, 5), (1, 20))  # DINO-01
DINOSAURS = Parameter((1, 2), (3, 4), (1, 20))  # DINO-03


def plan(level, wave_count, stream):  # DINO-06
    first_index = interpolate(FIRST_INDEX, level, stream)
    subset = pick_subset(CANDIDATES, interpolate(SUBSET_SIZE, level, stream), stream)
    rows, events = Rows(), []
    for wave in event_waves(first_index, GAP, level, wave_count, stream):
        kind = stream.pick(subset)
        count = interpolate(DINOSAURS, level, stream)
        events.append({"wave": wave, "type": kind, "rows": rows.take(count, stream)})
    return {"subset": subset, "events": events}

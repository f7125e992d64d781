"""What Jam, Dinosaur and Modern share: a schedule of events, a subset, and a list of rows."""

from interpolation import interpolate

ROW_COUNT = 5


def event_waves(first_index, gap, level, wave_count, stream):
    """Yields each event's one-based wave. The gap is drawn after the caller's draws for the event (INTERP-05)."""
    index = first_index
    while index < wave_count:
        yield index + 1
        index += interpolate(gap, level, stream)


def pick_subset(candidates, size, stream):  # JAM-04
    subset = []
    while len(subset) < min(size, len(candidates)):
        index = stream.below_until(len(candidates), lambda drawn: candidates[drawn] not in subset)
        subset.append(candidates[index])
    return subset


class Rows:
    """The list of rows that lasts from event to event (DINO-04, DINO-06, MODERN-08)."""

    def __init__(self):
        self.left = list(range(ROW_COUNT))

    def take(self, count, stream):
        """One event's rows."""
        if len(self.left) < count:
            self.left = list(range(ROW_COUNT))
        return [stream.take(self.left) for _ in range(count)]

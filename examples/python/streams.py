"""The random streams, and every kind of draw from them."""

import itertools
import random

from float32 import f32
from refusal import Refusal

LARGEST_RAW = 2**31 - 1


def twister(seed, mask):
    """MT19937's outputs. Python's own generator is one, but seeds differently, so it is handed a state (RNG-01)."""
    words = [seed]
    for i in range(1, 624):
        words.append((1812433253 * (words[-1] ^ (words[-1] >> 30)) + i) & 0xFFFFFFFF)
    generator = random.Random()
    generator.setstate((3, (*words, 624), None))
    while True:
        yield generator.getrandbits(32) & mask


def raw_values(name, form):
    if "tape" in form:
        return itertools.cycle(form["tape"]) if form.get("repeat") else iter(form["tape"])
    if name == "library":
        values = twister(form["seed"], 0xFFFFFFFF)  # RNG-08
    else:
        values = twister(form["seed"] or 4357, LARGEST_RAW)  # RNG-02
    return itertools.islice(values, form.get("skip", 0), None)


class Stream:
    def __init__(self, name, form):
        self.name = name
        self.values = raw_values(name, form)
        self.loop_length = len(form["tape"]) if form.get("repeat") else None
        self.draws = 0

    def raw(self):
        value = next(self.values, None)
        if value is None:
            raise Refusal("tape-exhausted", f"the {self.name} tape ran out after {self.draws} values")
        self.draws += 1
        return value

    def below(self, bound):  # U(n), RNG-03
        return self.raw() % bound

    def between(self, least, most):  # RNG-04
        return least + self.below(most - least + 1)

    def float_up_to(self, most):  # R(x), RNG-05
        return f32(self.raw() / LARGEST_RAW * f32(most))

    def float_between(self, least, most):  # RNG-05
        return f32(f32(least) + self.float_up_to(f32(most) - f32(least)))

    def pick(self, entries):
        return entries[self.below(len(entries))]

    def take(self, entries):
        """Picks an entry and removes it. The others keep their order."""
        return entries.pop(self.below(len(entries)))

    def weighted_index(self, weights):
        """The first index whose running weight exceeds a draw below the total (ROSTER-04, LOOT-06)."""
        draw = self.below(sum(weights))
        return next(index for index, running in enumerate(itertools.accumulate(weights)) if running > draw)

    def below_until(self, bound, acceptable):
        """Draws until a result is acceptable. A looping tape that has none in one round never will."""
        for tries in itertools.count(1):
            result = self.below(bound)
            if acceptable(result):
                return result
            if tries == self.loop_length:
                raise Refusal("limit-exceeded", f"a draw could never end on the {self.name} tape")

    def shuffled(self, items):  # RNG-08
        items = list(items)
        for i in range(len(items) - 1):
            farthest = len(items) - i - 1
            j = i + self.below_until(2 ** farthest.bit_length(), lambda distance: distance <= farthest)
            items[i], items[j] = items[j], items[i]
        return items


class Streams:
    """A request's streams, by name (RNG-06)."""

    def __init__(self, forms):
        self.streams = {name: Stream(name, form) for name, form in forms.items()}

    def __getitem__(self, name):
        if name not in self.streams:
            raise Refusal("invalid-input", f"the {name} stream is missing")
        return self.streams[name]

    def draws(self):
        return {name: stream.draws for name, stream in self.streams.items()}

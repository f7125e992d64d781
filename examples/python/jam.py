"""The Jam designer of the eighties world: music, and the zombies that go with it."""

from designers import event_waves, pick_subset
from interpolation import Parameter, interpolate

FIRST_INDEX = Parameter((3, 4), (1, 2), (1, 15))  # JAM-06
GAP = Parameter((4, 5), (2, 3), (1, 15))  # JAM-06
SUBSET_SIZE = Parameter((2, 2), (5, 5), (1, 15))  # JAM-03
REPLACED = Parameter((1, 2), (5, 7), (1, 50))  # JAM-08
FIRST_LEVEL_WITH_METAL = 7  # JAM-02
TYPES = {  # JAM-07, in the order of JAM-14
    "jam_pop": ["eighties_glitter"],
    "jam_punk": ["eighties_punk"],
    "jam_rap": ["eighties_mc", "eighties_breakdancer"],
    "jam_8bit": ["eighties_arcade"],
    "jam_metal": ["eighties_gargantuar_danger"],
}


def music(level, stream):
    candidates = [name for name in TYPES if name != "jam_metal" or level >= FIRST_LEVEL_WITH_METAL]
    size = interpolate(SUBSET_SIZE, level, stream)
    return {"candidates": candidates, "subset": pick_subset(candidates, size, stream)}


def replace(zombies, replacement, count, stream):  # JAM-09
    kept, added = list(zombies), []
    for _ in range(min(count, len(zombies))):
        index = stream.below(len(kept))
        added.append({"type": replacement, "level": kept[index]["level"], "leader": False})  # JAM-10
        kept[index] = kept[-1]
        kept.pop()
    return kept + added


def apply(level, rosters, stream):  # JAM-14
    first_index = interpolate(FIRST_INDEX, level, stream)
    subset = music(level, stream)["subset"]
    rosters, events = list(rosters), []
    for wave in event_waves(first_index, GAP, level, len(rosters), stream):
        name = stream.pick(subset)  # JAM-05
        replacement = stream.pick(TYPES[name])
        count = min(interpolate(REPLACED, level, stream), len(rosters[wave - 1]))
        rosters[wave - 1] = replace(rosters[wave - 1], replacement, count, stream)
        events.append({"wave": wave, "music": name, "type": replacement, "count": count})
    return {"waves": rosters, "events": events}

"""Level 1 of Ancient Egypt as a game loop, with five print statements and one mistake. README.md at the root finds it."""
import json
import random

# Cost, weight and health.
TYPES = {
    "mummy": (100, 1000, 270),
    "ra": (100, 700, 270),
    "mummy_armor1": (200, 3000, 640),
    "explorer": (250, 3000, 350),
    "camel_onehump": (300, 3000, 240),
    "mummy_flag": (0, 0, 270),
}
FOR_SALE = [kind for kind in TYPES if kind != "mummy_flag"]
WAVES, FLAG_SPACING, FRAME = 6, 6, 0.05

random.seed(1)
now = 0.0
rests = [(0, 0)] * 5
bought = set()
zombies = []


def log(event, **fields):
    print(json.dumps({"event": event, "time": round(now, 2), **fields}))


def roster(wave):
    flag, final = wave % FLAG_SPACING == 0, wave == WAVES
    multiplier = (2.5 if flag else 1) * (2.5 if final else 1)
    points = int((100 + 35 * (wave - 1)) * multiplier)
    kinds = []
    for kind in FOR_SALE if final else []:
        if kind not in bought and TYPES[kind][0] < points:
            kinds.append(kind)
            points -= TYPES[kind][0]
    while affordable := [kind for kind in FOR_SALE if TYPES[kind][0] <= points]:
        kinds += random.choices(affordable, [TYPES[kind][1] for kind in affordable])
        points -= TYPES[kinds[-1]][0]
    bought.update(kinds)
    return kinds + ["mummy_flag"] * (flag or final)


def next_row():
    """A row grows likelier the longer it has rested since its last two turns."""
    global rests
    (row,) = random.choices(range(5), [max(0.01, (1.5 * a + 0.25 * b + 1.75) / 5 - 1) for a, b in rests])
    rests = [(0, a + 1) if each == row else (a + 1, b + 1) for each, (a, b) in enumerate(rests)]
    return row


def play_until(is_over):
    """The plants kill each zombie some seconds after it arrives."""
    global now
    while not is_over():
        now += FRAME
        for zombie in [each for each in zombies if each["dies"] <= now]:
            zombies.remove(zombie)
            log("died", zombie=zombie["id"])


def health_of(wave):
    return sum(zombie["health"] for zombie in zombies if zombie["wave"] == wave)


log("level", world="egypt", level=1)
play_until(lambda: now >= 12)
for wave in range(1, WAVES + 1):
    log("wave-started", wave=wave)
    for place, kind in enumerate(roster(wave)):
        zombie = {"id": f"{wave}.{place + 1}", "wave": wave, "health": TYPES[kind][2], "dies": now + random.uniform(2, 30)}
        zombies.append(zombie)
        log("created", zombie=zombie["id"], type=kind, row=next_row())
    is_before_large = wave + 1 == WAVES
    start, threshold = now, health_of(wave) * random.uniform(0.7, 0.85)
    deadline = now + (35 if is_before_large else random.uniform(20, 25))
    play_until(lambda: now >= deadline or health_of(wave) <= threshold)
    end = max(start + 4, now + 5 * is_before_large)
    play_until(lambda: now >= end)
play_until(lambda: not zombies)
log("won")

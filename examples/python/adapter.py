"""A pvz2-oracle adapter that generates levels: the wave plan, the operations on offer, and the wire loop."""

import json
import math
import sys
import traceback

import designers
import dinosaur
import food
import jam
import levels
import loot
import modern
import roster
import steam
import strength
from catalog import DESIGNERS, Catalog
from interpolation import Parameter, interpolate
from refusal import Refusal
from streams import Streams


def wave_count(level, settings):  # PLAN-03
    added = settings["WaveAddEach"] * (level // settings["WaveAddInterval"])
    return min(settings["MaxWaveCount"], settings["MinWaveCount"] + added)


def flag_spacing(count):  # PLAN-06
    groups = 1 if count < 7 else 2 if count < 12 else 3
    return math.ceil(count / groups)


def plan_waves(level, settings):
    count = wave_count(level, settings)
    spacing = flag_spacing(count)
    step = settings["BasePointIncrementPerWave"] + settings["BasePointIncrementPerLevel"] * level
    waves = []
    for wave in range(1, count + 1):
        points = settings["StartingPoints"] + step * (wave - 1)  # PLAN-04
        flag = wave % spacing == 0  # PLAN-07
        final = wave == count  # PLAN-08
        multiplier = 2.5 if flag or final else 1  # PLAN-09
        waves.append({"basePoints": points, "budget": int(points * multiplier), "flag": flag, "final": final})
    return {"boss": level % settings["BossInterval"] == 0, "flagSpacing": spacing, "waves": waves}  # PLAN-02


class Request:
    """One request's input. `r["level"]` is a field, and the streams, catalog and settings are ready to use."""

    def __init__(self, fields):
        self.fields = fields
        self.streams = Streams(fields.get("streams", {}))
        self.catalog = Catalog(fields.get("gameData", {}), fields.get("settings", {}), fields.get("profile", "bundled"))
        self.settings = self.catalog.settings

    def __getitem__(self, name):
        return self.fields[name]

    def get(self, name, default=None):
        return self.fields.get(name, default)


def draw_floats(r):
    stream = r.streams["global"]
    if r.get("min") is None:
        return {"values": [stream.float_up_to(r["max"]) for _ in range(r["count"])]}
    return {"values": [stream.float_between(r["min"], r["max"]) for _ in range(r["count"])]}


def interpolate_value(r):
    low, high, bounds = ((r[name]["min"], r[name]["max"]) for name in ("low", "high", "levels"))
    return {"value": interpolate(Parameter(low, high, bounds), r["level"], r.streams["global"])}


def plan_food(r):
    waves = plan_waves(r["level"], r.settings)["waves"]
    return {"quotas": food.quotas(r["level"], waves, r.settings, r.streams["designer"])}


def select_types(r):
    types = roster.select(r["level"], r["basic"], r["pool"], r.settings, r.streams["designer"])
    return {"types": roster.ids(types)}


def purchases(bought, remaining):
    return {"zombies": roster.ids(bought), "remaining": remaining}


def draw_leader(r):
    leader = roster.leader_type(r["types"], r.settings, r.streams["materializer"])
    return {"type": leader["id"] if leader else None}


def roll_levels(r):
    request = strength.request(r["level"], r.settings)
    return {"levels": [strength.roll(request, r.streams["materializer"]) for _ in range(r["count"])]}


def draw_rows(r):
    rows = designers.Rows()
    return {"rows": [rows.take(count, r.streams["global"]) for count in r["counts"]]}


def generate_level(r):
    plan = plan_waves(r["level"], r.settings)
    return levels.generate(
        r["world"], r["level"], plan, r.catalog, r.streams, r.get("typeOrder", []), r.get("lootRecords")
    )


OPERATIONS = {
    "rng.raw": lambda r: {"values": [r.streams["global"].raw() for _ in range(r["count"])]},
    "rng.below": lambda r: {"values": [r.streams["global"].below(bound) for bound in r["bounds"]]},
    "rng.range": lambda r: {"values": [r.streams["global"].between(r["min"], r["max"]) for _ in range(r["count"])]},
    "rng.float": draw_floats,
    "rng.shuffle": lambda r: {"items": r.streams["library"].shuffled(r["items"])},
    "data.worlds": lambda r: {"worlds": r.catalog.worlds()},
    "data.world": lambda r: {**r.catalog.world(r["world"]), "designer": DESIGNERS.get(r["world"])},
    "data.family": lambda r: {"types": r.catalog.family(r["family"])},
    "data.zombie": lambda r: r.catalog.zombie(r["type"]),
    "data.profile": lambda r: {"settings": r.settings},
    "plan.waves": lambda r: plan_waves(r["level"], r.settings),
    "food.plan": plan_food,
    "roster.select": select_types,
    "roster.fill": lambda r: purchases(*roster.fill(r["budget"], r["types"], r.streams["materializer"])),
    "roster.reserve": lambda r: purchases(*roster.reserve(r["budget"], r["types"], r["bought"])),
    "roster.extras": lambda r: roster.extras(r["level"], r["waveCount"], r.settings, r.streams["materializer"]),
    "roster.leader": draw_leader,
    "roster.waves": lambda r: {
        "waves": roster.waves(r["level"], r["budgets"], r["types"], r.settings, r.streams["materializer"])
    },
    "strength.request": lambda r: strength.request(r["level"], r.settings),
    "strength.roll": roll_levels,
    "interp.value": interpolate_value,
    "subset.pick": lambda r: {"subset": designers.pick_subset(r["candidates"], r["size"], r.streams["global"])},
    "jam.music": lambda r: jam.music(r["level"], r.streams["global"]),
    "jam.replace": lambda r: {"zombies": jam.replace(r["zombies"], r["type"], r["count"], r.streams["global"])},
    "jam.apply": lambda r: jam.apply(r["level"], r["waves"], r.streams["global"]),
    "dino.rows": draw_rows,
    "dino.plan": lambda r: dinosaur.plan(r["level"], r["waveCount"], r.streams["global"]),
    "modern.families": lambda r: {"subset": modern.pick_families(r["size"], r.streams["designer"])},
    "modern.plan": lambda r: modern.plan(r["level"], r["waveCount"], r.streams["designer"], r.streams["global"]),
    "steam.setup": lambda r: steam.setup(r["level"], r.streams["global"]),
    "loot.plan": lambda r: loot.plan(r["waveCount"], r["records"], r.streams["global"]),
    "loot.assign": lambda r: {"holders": loot.assign(r["count"], r["costs"], r.streams["global"])},
    "level.generate": generate_level,
}

HELLO = {
    "protocol": 1,
    "name": "python-example",
    "version": "1.0",
    "operations": list(OPERATIONS),
    "accepts": ["settings", "gameData", "seed", "skip", "tape", "typeOrder", "lootRecords"],
}


def run(operation, fields):
    if operation == "hello":
        return HELLO
    if operation not in OPERATIONS:
        raise Refusal("unsupported", f"{operation} is not implemented")
    request = Request(fields)
    output = OPERATIONS[operation](request)
    if "streams" in fields:
        output["draws"] = request.streams.draws()
    return output


def reply_to(message):
    try:
        return {"id": message["id"], "output": run(message["op"], message["input"])}
    except Refusal as refusal:
        return {"id": message["id"], "error": {"code": refusal.code, "message": refusal.message}}
    except Exception as error:  # A bug costs one case, not the process.
        traceback.print_exc()
        return {"id": message["id"], "error": {"code": "internal", "message": repr(error)}}


def main():
    for line in sys.stdin.buffer:  # Bytes, so that the locale cannot override UTF-8.
        print(json.dumps(reply_to(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()

"""A whole level: plant food, types, rosters, the world's designer, and loot, in that order."""

import dinosaur
import food
import jam
import loot
import modern
import roster
import steam
from catalog import DESIGNERS
from refusal import Refusal


def select_types(world, level, catalog, designer):
    basic = catalog.roster_type(world["basic"])
    pool = [catalog.roster_type(name) for name in world["pool"]]
    return roster.select(level, basic, pool, catalog.settings, designer)


def new_wave(planned, quota, zombies, flag_type):
    return {
        "budget": planned["budget"],
        "flag": planned["flag"],
        "final": planned["final"],
        "plantFood": quota,
        "zombies": zombies,
        "flagZombie": flag_type if planned["flag"] or planned["final"] else None,  # PLAN-12
        "jam": None,
        "dinos": [],
        "portals": [],
    }


def add_jam(generated, streams):
    waves = generated["waves"]
    jammed = jam.apply(generated["level"], [wave["zombies"] for wave in waves], streams["global"])
    for wave, zombies in zip(waves, jammed["waves"]):
        wave["zombies"] = zombies
    for event in jammed["events"]:
        waves[event["wave"] - 1]["jam"] = event["music"]


def add_dinosaurs(generated, streams):
    waves = generated["waves"]
    for event in dinosaur.plan(generated["level"], len(waves), streams["global"])["events"]:
        waves[event["wave"] - 1]["dinos"] = [{"type": event["type"], "row": row} for row in event["rows"]]


def add_portals(generated, streams):
    waves = generated["waves"]
    for event in modern.plan(generated["level"], len(waves), streams["designer"], streams["global"])["events"]:
        waves[event["wave"] - 1]["portals"] = [{"family": event["family"], **portal} for portal in event["portals"]]


def add_steam(generated, streams):
    generated.update(steam.setup(generated["level"], streams["global"]))


ADD_DESIGN = {"jam": add_jam, "dinosaur": add_dinosaurs, "modern": add_portals, "steam": add_steam}


def instructions(waves):
    """Yields each instruction's place and type, in the order that loot scans them (LOOT-06)."""
    for number, wave in enumerate(waves, 1):
        for index, zombie in enumerate(wave["zombies"]):
            yield {"wave": number, "zombie": index}, zombie["type"]
        if wave["flagZombie"] is not None:
            yield {"wave": number, "zombie": None}, wave["flagZombie"]


def add_loot(generated, records, catalog, stream):
    planned = loot.plan(len(generated["waves"]), records, stream)
    places, types = zip(*instructions(generated["waves"]))
    costs = [catalog.zombie(name)["WavePointCost"] for name in types]
    holders = loot.assign(len(planned["emitted"]), costs, stream)
    generated["loot"] = [{**places[holder], "loot": kind} for holder, kind in zip(holders, planned["emitted"])]
    generated["lootRecords"] = planned["records"]


def generate(world_name, level, plan, catalog, streams, type_order, loot_records):
    if plan["boss"]:  # PLAN-02
        raise Refusal("invalid-input", f"level {level} is a Boss level")
    world = catalog.world(world_name)
    quotas = food.quotas(level, plan["waves"], catalog.settings, streams["designer"])  # ROSTER-14: before the picks
    types = roster.in_scan_order(select_types(world, level, catalog, streams["designer"]), type_order)
    budgets = [wave["budget"] for wave in plan["waves"]]
    rosters = roster.waves(level, budgets, types, catalog.settings, streams["materializer"])
    generated = {
        "world": world_name,
        "level": level,
        "types": roster.ids(types),
        "flagSpacing": plan["flagSpacing"],
        "waves": [new_wave(*parts, world["flag"]) for parts in zip(plan["waves"], quotas, rosters)],
        "smokeHoles": [],
        "pipes": [],
    }
    if world_name in DESIGNERS:  # DATA-01
        ADD_DESIGN[DESIGNERS[world_name]](generated, streams)
    if loot_records is not None:  # LOOT-01, STEAM-07
        add_loot(generated, loot_records, catalog, streams["global"])
    return generated

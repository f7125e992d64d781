"""A level's types, and what each wave buys. A type is {"id", "cost", "weight"}."""

import strength
from float32 import f32

HIGH_COST = 1500
FIRST_LEVEL_WITH_EXTRAS = 4
WEALTH_ZOMBIE = "endlesswealth"


def ids(types):
    return [kind["id"] for kind in types]


def costly(types):
    return [kind for kind in types if kind["cost"] >= HIGH_COST]


def select(level, basic, pool, settings, designer):
    pool = list(pool)
    picks = [designer.take(pool) for _ in range(min(settings["ZombieTypeCount"], len(pool)))]  # ROSTER-01
    needs_costly = level > settings["BigZombieSureExistLevel"] and not costly([basic, *picks])  # ROSTER-02
    if needs_costly and picks and costly(pool):  # ROSTER-14
        picks[-1] = designer.pick(costly(pool))
    return [basic, *picks]


def in_scan_order(types, type_order):  # ROSTER-08
    return sorted(types, key=lambda kind: type_order.index(kind["id"]) if kind["id"] in type_order else len(type_order))


def draw_by_weight(types, materializer):
    """One of the types with a positive weight, or None, with no draw, if there is none (ROSTER-04)."""
    weights = [kind["weight"] for kind in types]
    return types[materializer.weighted_index(weights)] if any(weights) else None


def fill(points, types, materializer):  # ROSTER-04, ROSTER-05
    bought = []
    while purchase := draw_by_weight([kind for kind in types if kind["cost"] <= points], materializer):
        bought.append(purchase)
        points -= purchase["cost"]
    return bought, points


def reserve(points, types, seen):  # ROSTER-06
    reserved = []
    for kind in types:
        if kind["id"] not in seen and kind["cost"] < points:
            reserved.append(kind)
            points -= kind["cost"]
    return reserved, points


def attempt(probability, wave_count, materializer):  # ROSTER-11
    succeeded = materializer.below(100) < f32(100 * f32(probability))
    return materializer.below(wave_count) + 1 if succeeded else None


def extras(level, wave_count, settings, materializer):  # ROSTER-09
    if level < FIRST_LEVEL_WITH_EXTRAS:
        return {"wealthWave": None, "leaderWave": None}
    wealth = attempt(settings["WealthGodProbability"], wave_count, materializer)
    leader = attempt(settings["LeaderProbability"], wave_count, materializer)
    if wealth and leader:  # ROSTER-11
        wealth, leader = (wealth, None) if materializer.below(100) < 50 else (None, leader)
    return {"wealthWave": wealth, "leaderWave": leader}


def leader_type(types, settings, materializer):  # ROSTER-10
    return draw_by_weight([kind for kind in types if kind["cost"] > settings["LeaderMinWaveCost"]], materializer)


def waves(level, budgets, types, settings, materializer):
    """Every wave's instructions, with the draws in the order of ROSTER-12."""
    asked = strength.request(level, settings)

    def instruction(name, leader=False):
        return {"type": name, "level": strength.roll(asked, materializer), "leader": leader}

    extra = extras(level, len(budgets), settings, materializer)
    rosters, seen = [], set()
    for wave, budget in enumerate(budgets, 1):
        reserved, points = reserve(budget, types, seen) if wave == len(budgets) else ([], budget)
        bought, _ = fill(points, types, materializer)
        seen.update(ids(bought))  # ROSTER-13: purchases alone
        zombies = [instruction(name) for name in ids(reserved + bought)]
        if wave == extra["wealthWave"]:
            zombies.append(instruction(WEALTH_ZOMBIE))
        if wave == extra["leaderWave"] and (leader := leader_type(types, settings, materializer)):
            zombies.append(instruction(leader["id"], leader=True))
        rosters.append(zombies)
    return rosters

"""Each wave's plant-food quota."""


def rows_for(level, rows):
    return [row for row in rows if row["MinLevel"] <= level]


def total(level, settings, designer):
    draws = designer.pick(rows_for(level, settings["FlagWaveSetupList"]))["FlagCount"]  # FOOD-01
    rows = rows_for(level, settings["PlantfoodSetupList"])
    least = min(row["MinPlantfoodPerFlagWave"] for row in rows)  # FOOD-02: the minimum both times
    most = min(row["MaxPlantfoodPerFlagWave"] for row in rows)
    return sum(designer.between(least, most) for _ in range(draws))


def quotas(level, waves, settings, designer):  # FOOD-03
    units = total(level, settings, designer)
    flagged = [index for index, wave in enumerate(waves) if wave["flag"]][:units]
    scattered = [designer.below(len(waves)) for _ in range(units - len(flagged))]
    return [flagged.count(index) + scattered.count(index) for index in range(len(waves))]

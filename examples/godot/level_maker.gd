# Makes a level: its waves, and what each of them brings.
extends Reference

const Strength = preload("res://strength.gd")
const PortalPlanner = preload("res://portal_planner.gd")

# From which level, and how many draws (FOOD-01).
const FOOD_ROWS = [[1, 1], [5, 1], [15, 1], [30, 1], [40, 2], [50, 2]]

var number
var strength
var types
var bought = {}


func make(world, level_number):
	number = level_number
	strength = Strength.new(number)
	types = _select_types(Catalog.worlds[world])

	var count = int(min(15, 6 + number / 5))  # PLAN-03
	var groups = 1 if count < 7 else 2 if count < 12 else 3
	var spacing = int(ceil(float(count) / groups))  # PLAN-06
	var waves = []
	for index in count:
		waves.append(_make_wave(index, (index + 1) % spacing == 0, index == count - 1))
	_add_leader(waves)
	_add_plant_food(waves)
	if world == "modern":
		PortalPlanner.new(number).add_portals(waves)
	return {"world": world, "number": number, "spacing": spacing, "waves": waves, "strength": strength}


# ROSTER-01, ROSTER-02
func _select_types(world):
	var pool = world.pool.duplicate()
	var selected = [world.basic]
	for _pick in 4:
		selected.append(Dice.take(pool))
	if number > 50 and _costing(selected, 1500, INF).empty():
		selected[-1] = Dice.pick(_costing(pool, 1500, INF))
	return selected


func _make_wave(index, flag, final):
	var points = 100 + (30 + 5 * number) * index  # PLAN-04
	if flag or final:
		points = points * 5 / 2  # PLAN-07 to PLAN-09
	if flag and final and Options.mistake == "boost-twice":
		points = points * 5 / 2

	var zombies = []
	if final:
		for type in types:
			if not bought.has(type) and Catalog.cost(type) < points:  # ROSTER-06
				points -= _buy(type, zombies)
	var affordable = _costing(types, 0, points)
	while not affordable.empty():  # ROSTER-04, ROSTER-05
		points -= _buy(_by_weight(affordable), zombies)
		affordable = _costing(types, 0, points)
	return {"flag": flag, "large": flag or final, "zombies": zombies, "plant_food": 0, "portals": []}


func _buy(type, zombies):
	bought[type] = true
	zombies.append({"type": type, "level": strength.roll(), "leader": false})
	return Catalog.cost(type)


# ROSTER-09, ROSTER-10
func _add_leader(waves):
	var candidates = _costing(types, 101, INF)
	if number >= 4 and randf() < 0.4 and not candidates.empty():
		Dice.pick(waves).zombies.append({"type": _by_weight(candidates), "level": strength.roll(), "leader": true})


# FOOD-01 to FOOD-03
func _add_plant_food(waves):
	var draws = []
	for row in FOOD_ROWS:
		if row[0] <= number:
			draws.append(row[1])
	var units = Dice.pick(draws) if number < 55 else 0
	for wave in waves:
		if wave.flag and units > 0:
			wave.plant_food += 1
			units -= 1
	for _unit in units:
		var wave = Dice.pick(waves)
		wave.plant_food += 1


func _costing(candidates, least, most):
	var found = []
	for type in candidates:
		if Catalog.cost(type) >= least and Catalog.cost(type) <= most:
			found.append(type)
	return found


func _by_weight(candidates):
	var weights = []
	for type in candidates:
		weights.append(Catalog.zombies[type].Weight)
	return candidates[Dice.weighted_index(weights)]

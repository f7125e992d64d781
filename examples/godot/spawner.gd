# Puts a wave's zombies and portals on the board.
extends Node

const Zombie = preload("res://zombie.gd")
const King = preload("res://king.gd")
const Portal = preload("res://portal.gd")

const PORTAL_MARKER = -5

# For each row, the choices since it was last chosen, and since the time before.
var since_last = [0, 0, 0, 0, 0]
var since_before = [0, 0, 0, 0, 0]

onready var battle = get_parent()


# SPAWN-09
func _on_wave_started(number):
	var wave = battle.level.waves[number - 1]
	_spawn_batch(wave.zombies, number - 1, wave.plant_food)
	for plan in wave.portals:
		var portal = Portal.new(battle, plan)
		portal.connect("child_due", self, "_on_child_due")
		battle.get_node("Portals").add_child(portal)
	if wave.large:  # PLAN-12, PLAN-13
		var flag = {"type": Catalog.worlds[battle.level.world].flag, "level": 1, "leader": false}
		_spawn_batch([flag], number - 1, 0)


# SPAWN-01: the whole batch is on the board before any of it is placed.
func _spawn_batch(instructions, marker, plant_food):
	var batch = []
	for instruction in instructions:
		var x = 820 + Catalog.zombies[instruction.type].HitWidth
		batch.append(_create(instruction, marker, x, _choose_row()))

	for zombie in batch:
		if plant_food > 0 and zombie.stats.CanSpawnPlantFood:  # FOOD-04
			plant_food -= 1
			zombie.offer_plant_food()

	var queued = [0, 0, 0, 0, 0]
	for zombie in batch:
		var ahead = queued[zombie.row]
		queued[zombie.row] += 1
		zombie.place(zombie.x + 80 * ahead + randi() % 30)  # SPAWN-02


# PORTAL-05, PORTAL-11
func _on_child_due(portal, type):
	var instruction = {"type": type, "level": battle.level.strength.roll_for_portal(), "leader": false}
	var x = 232 + 64 * portal.column - 20
	portal.last_child = _create(instruction, PORTAL_MARKER, x, portal.row)
	portal.last_child.place(x)


func _create(instruction, marker, x, row):
	var is_king = Catalog.zombies[instruction.type].ZombieClass == "ZombieDarkKing"
	var zombie = King.new() if is_king else Zombie.new()
	battle.get_node("Zombies").add_child(zombie)
	zombie.create(instruction, marker, x, row)
	return zombie


# ROW-09, ROW-11. In these three worlds every row is open to every type, so each has the share 0.2.
func _choose_row():
	if Options.mistake == "even-rows":
		return randi() % 5
	var weights = []
	for row in 5:
		weights.append(clamp(0.2 * (1.5 * since_last[row] + 0.25 * since_before[row] + 1.75) - 1, 0.01, 100))
	var chosen = Dice.weighted_index(weights)
	for row in 5:
		since_last[row] += 1
		since_before[row] += 1
	since_before[chosen] = since_last[chosen]
	since_last[chosen] = 0
	return chosen

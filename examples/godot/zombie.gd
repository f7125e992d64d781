# A zombie, from its creation to its removal.
extends Node

const DEATH_ANIMATION = 1.0

var stats
var marker
var leader
var x
var row
var body
var helmet
var rushing
var alive = true
var retreating = false
var removed = false
var has_plant_food = false

onready var battle = get_node("../..")


func create(instruction, wave_marker, start_x, start_row):
	stats = Catalog.zombies[instruction.type]
	marker = wave_marker
	leader = instruction.leader
	x = start_x
	row = start_row
	var multiplier = battle.level.strength.health_multiplier(instruction.level) * (2 if leader else 1)
	body = stats.Hitpoints * multiplier  # STRENGTH-05, STRENGTH-06
	helmet = stats.HelmHitpoints * multiplier
	rushing = battle.rush and stats.HastyOnStart and marker >= 0  # RUSH-01, RUSH-02
	PlayLog.created(self, instruction.type, row, {
		"x": x,
		"level": instruction.level,
		"leader": leader,
		"marker": marker,
		"body": body,
		"helmet": helmet,
		"rushing": rushing,
	})


# FOOD-05
func offer_plant_food():
	if not "Gargantuar" in stats.ZombieClass:
		has_plant_food = true
		PlayLog.event("carrier", {"zombie": self})


func place(at_x):
	x = at_x
	report("placed", {"y": 222 + 76 * row})


func _process(delta):
	if not alive or retreating:
		return
	act(delta)
	if alive and rushing and x <= 792:  # RUSH-03
		rushing = false
		report("rush-ended")
	if leader and x < 232:  # STRENGTH-09
		retreating = true
		report("retreated")
		battle.after(2.3, self, "remove")


func act(delta):
	x -= 64 * stats.Speed * (2 if rushing else 1) * delta


func harm(damage):
	body = max(0, body - max(0, damage - helmet))
	helmet = max(0, helmet - damage)
	PlayLog.event("harmed", {"zombie": self, "body": body, "helmet": helmet})
	if body == 0:
		# The log's word for what plants do.
		die("script")


func die(cause):
	alive = false
	PlayLog.died(self, {"x": x, "row": row, "state": "ZS_Die", "cause": cause})
	_drop_plant_food()
	battle.after(DEATH_ANIMATION, self, "remove")


func remove():
	alive = false
	removed = true
	report("removed")
	_drop_plant_food()


# Logs an event with this zombie and its place.
func report(kind, more = {}):
	var fields = {"zombie": self, "x": x, "row": row}
	for key in more:
		fields[key] = more[key]
	PlayLog.event(kind, fields)


# FOOD-06
func _drop_plant_food():
	if has_plant_food:
		has_plant_food = false
		PlayLog.event("dropped", {"zombie": self, "item": "plantfood"})

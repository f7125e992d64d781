# The defence: a shooter in each row, and now and then a storm. No rule covers these.
extends Node

const SHORT_REACH = 720
const LONG_REACH = 800

var power
var reach = []
var next_shot = [0.0, 0.0, 0.0, 0.0, 0.0]
var next_storm = INF

onready var battle = get_parent()


# Most defences are strong enough for their level, and some are not.
func _ready():
	var strength = battle.level.strength
	power = (150 + 6 * battle.level.number) * strength.health_multiplier(strength.lower) * rand_range(0.4, 2.5)
	for _row in 5:
		reach.append(Dice.pick([SHORT_REACH, LONG_REACH]))


func _on_wave_started(_number):
	if randf() < 0.3:
		next_storm = battle.time + rand_range(0.5, 6)


func _process(_delta):
	if battle.time >= next_storm:
		next_storm = INF
		for zombie in battle.zombies():
			if _can_hit(zombie):
				zombie.harm(int(3 * power))
	for row in 5:
		if battle.time >= next_shot[row]:
			next_shot[row] = battle.time + rand_range(1.5, 2.5)
			_shoot(row)


func _shoot(row):
	var target = null
	for zombie in battle.zombies():
		if zombie.row == row and _can_hit(zombie) and zombie.x < (target.x if target else reach[row]):
			target = zombie
	if target:
		target.harm(int(power * rand_range(0.5, 1.5)))


func _can_hit(zombie):
	return zombie.alive and not zombie.retreating

# How strong the zombies of one level are.
extends Reference

const HEALTH = [1, 2, 3, 4.5, 5]

var lower
var upper
var fraction


# STRENGTH-01, STRENGTH-02. In doubles, some levels would come out a tenth too high.
func _init(number):
	var exact = Dice.float32(number * Dice.float32(0.1) + Dice.float32(0.9))
	var value = min(10, Dice.float32(int(Dice.float32(10 * exact)) / 10.0))
	lower = int(floor(value))
	upper = int(ceil(value))
	fraction = value - lower


# STRENGTH-03
func roll():
	return upper if randi() % 100 < Dice.float32(100 * fraction) else lower


# PORTAL-06
func roll_for_portal():
	return upper if randf() < fraction else lower


# STRENGTH-04
func health_multiplier(zombie_level):
	return HEALTH[zombie_level - 1] if zombie_level <= HEALTH.size() else 1

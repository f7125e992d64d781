# Dark's King, who sits in the last column of a row that has no King.
extends "res://zombie.gd"


# KING-01, KING-03 to KING-06
func place(at_x):
	.place(at_x)
	var free_rows = range(5)
	for other in battle.zombies():
		if _is_king(other) and not (other == self and Options.mistake == "king-skips-itself"):
			free_rows.erase(other.row)
	if free_rows.empty():
		report("rejected")
		die("rejection")
		return

	var move = {"fromX": x, "fromRow": row, "cause": "placement"}
	if not row in free_rows:
		row = Dice.pick(free_rows)
	x = 744
	report("moved", move)


# KING-09
func act(_delta):
	if not battle.get_node("WaveClock").finished:
		return
	for other in battle.zombies():
		if not _is_king(other):
			return
	die("idle")


func _is_king(zombie):
	return zombie.stats.ZombieClass == stats.ZombieClass

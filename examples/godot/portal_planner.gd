# Decides which waves of a Modern level open portals, and where.
extends Reference

# How far the level is on the way from 1 to 30.
var progress


func _init(number):
	progress = Dice.float32(clamp((number - 1) / 29.0, 0, 1))


# MODERN-01 to MODERN-04
func add_portals(waves):
	var unused = Catalog.families.keys()
	var families = []
	for _family in _grow(1, 4):
		families.append(Dice.take(unused))

	var rows = []
	var index = _grow(4, Dice.between(2, 3))
	while index < waves.size():
		var family = Dice.pick(families)
		var count = _grow(1, Dice.between(3, 4))
		if rows.size() < count:
			rows = range(5)
		for _portal in count:
			var column = _grow(8, Dice.between(5, 6))
			waves[index].portals.append({"family": family, "row": Dice.take(rows), "column": column})
		index += _grow(4, 2)


# INTERP-01
func _grow(at_first, at_last):
	return int(Dice.float32(at_first + progress * (at_last - at_first)))

# Chance, all from Godot's own generator.
extends Node


func between(low, high):
	return low + randi() % (high - low + 1)


func pick(list):
	return list[randi() % list.size()]


# Picks an entry and removes it.
func take(list):
	var index = randi() % list.size()
	var entry = list[index]
	list.remove(index)
	return entry


func weighted_index(weights):
	var total = 0.0
	for weight in weights:
		total += weight
	var left = randf() * total
	for index in weights.size():
		left -= weights[index]
		if left < 0:
			return index
	return weights.size() - 1


# GDScript computes in doubles, but a Vector2 holds float32.
func float32(value):
	return Vector2(value, 0).x

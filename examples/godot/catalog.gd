# The game's data: a part of what `pvz2-oracle catalog` prints.
extends Node

var worlds
var families
var zombies


func _init():
	var file = File.new()
	file.open("res://catalog.json", File.READ)
	var data = parse_json(file.get_as_text())
	worlds = data.worlds
	families = data.portalFamilies
	zombies = data.zombies


func cost(type):
	return int(zombies[type].WavePointCost)

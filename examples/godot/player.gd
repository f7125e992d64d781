# Taps the next-wave button now and then, sometimes too late.
extends Node

signal tapped

var next_tap = INF

onready var battle = get_parent()


func _on_button_shown():
	next_tap = battle.time + rand_range(0.2, 8) if randf() < 0.3 else INF


func _process(_delta):
	if battle.time >= next_tap:
		next_tap = INF
		emit_signal("tapped")

# Prints a play log for `pvz2-oracle audit`: one line of JSON for each thing that happens.
#
# Add this file as an autoload named PlayLog, in the project settings. Then call it where things happen:
#
#     PlayLog.level("dark", 54)
#     PlayLog.wave_started(1)
#     PlayLog.created(zombie, "dark_armor1", 2)
#     PlayLog.died(zombie)
#     PlayLog.won()
#
# A zombie is its node, or an ID of your own. Waves count from 1, and rows from 0.
# More fields and events let more rules be judged. They are those of battle.run, in the oracle's docs/operations.md:
#
#     PlayLog.created(zombie, "dark_armor1", 2, {"level": 3, "leader": true})
#     PlayLog.event("harmed", {"zombie": zombie, "body": 270, "helmet": 80})
#
# This file keeps to what Godot 3 and Godot 4 both accept. It has been run on Godot 3.2, and not on Godot 4.
extends Node

# Past this, a reader of JSON rounds a whole number, and two IDs could become one.
const LARGEST_EXACT = 9007199254740991

# Game seconds. They follow Engine.time_scale, and stand still while the tree is paused.
var time = 0.0
# If your game has a clock of its own, turn this off and set `time` in every frame.
var keeps_time = true


# Starts a level. If a frame can take more than 0.1 game seconds, say how long: {"frame": 0.25}.
func level(world, number, fields = {}):
	if keeps_time:
		time = 0.0
	_print_line("level", {"world": world, "level": number}, fields)


func wave_started(wave, fields = {}):
	_print_line("wave-started", {"wave": wave}, fields)


func created(zombie, type, row, fields = {}):
	_print_line("created", {"zombie": zombie, "type": type, "row": row}, fields)


func died(zombie, fields = {}):
	_print_line("died", {"zombie": zombie}, fields)


func won():
	event("won")


func event(kind, fields = {}):
	_print_line(kind, {}, fields)


func _ready():
	set_process_internal(true)


# Godot 3 runs Timer nodes before any _process, so what a timer logs would get the last frame's time from there.
func _notification(what):
	if what == NOTIFICATION_INTERNAL_PROCESS and keeps_time:
		time += get_process_delta_time()


func _print_line(kind, basics, fields):
	print('{"event":', _json(kind), ',"time":', _json(time), _members(basics), _members(fields), "}")


func _members(fields):
	var text = ""
	for key in fields:
		text += "," + _quote(str(key)) + ":" + _json(fields[key])
	return text


# The two versions of Godot have no JSON writer in common.
func _json(value):
	if value == null:
		return "null"
	if value is bool:
		return "true" if value else "false"
	if value is int and value >= -LARGEST_EXACT and value <= LARGEST_EXACT:
		return str(value)
	if value is float:
		return "null" if is_nan(value) or is_inf(value) else str(value)
	if value is Object:
		return _quote(str(value.get_instance_id()))
	# The types from TYPE_ARRAY on are the kinds of array.
	if typeof(value) >= TYPE_ARRAY:
		var items = ""
		for item in value:
			items += "," + _json(item)
		return "[" + items.trim_prefix(",") + "]"
	return _quote(str(value))


# String.json_escape lets most control characters through.
func _quote(text):
	var escaped = text.replace("\\", "\\\\").replace('"', '\\"')
	if escaped != escaped.strip_escapes():
		for code in range(1, 32):
			escaped = escaped.replace(char(code), "\\u%04x" % code)
	return '"' + escaped + '"'

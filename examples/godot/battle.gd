# One level in play. Its children do the work, in the order of battle.tscn.
extends Node

# At --fixed-fps 10 or more, no frame is longer.
const LONGEST_FRAME = 0.1
# Events that a short run may never have. Naming them tells the audit that their absence means something.
const RARE_EVENTS = ["requested", "rejected", "moved", "retreated", "carrier", "lost", "won"]

var level
var time = 0.0
# The player's two preferences.
var auto_next = randf() < 0.25
var rush = randf() < 0.5


func _ready():
	var fields = {"frame": LONGEST_FRAME, "logs": RARE_EVENTS, "autoNext": auto_next, "rush": rush}
	PlayLog.level(level.world, level.number, fields)
	$WaveClock.start_countdown()


func _process(delta):
	time += delta


# The board's list, with the dying in it.
func zombies():
	return $Zombies.get_children()


# Calls a node's method later, unless the node is gone by then.
func after(seconds, node, method):
	var timer = Timer.new()
	timer.one_shot = true
	timer.connect("timeout", node, method)
	timer.connect("timeout", timer, "queue_free")
	node.add_child(timer)
	timer.start(seconds)

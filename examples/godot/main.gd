# Plays one level after another, and quits.
extends Node

const Battle = preload("res://battle.tscn")
const LevelMaker = preload("res://level_maker.gd")

var played = 0


func _ready():
	var problem = Options.read(OS.get_cmdline_args())
	if problem:
		printerr(problem)
		get_tree().quit(2)
	else:
		_play_next()


# --fixed-fps makes all frames equal, which those of a real game never are.
func _process(_delta):
	Engine.time_scale = rand_range(0.5, 1.0)


func _play_next():
	if played == Options.count:
		get_tree().quit()
		return
	var battle = Battle.instance()
	battle.level = LevelMaker.new().make(Options.world, Options.levels[played % Options.levels.size()])
	battle.connect("tree_exited", self, "_play_next", [], CONNECT_DEFERRED)
	played += 1
	add_child(battle)

# The command line.
extends Node

const MISTAKES = [
	"boost-twice",
	"long-wait-after-flag",
	"no-four-seconds",
	"announcement-timer",
	"survivors-count",
	"even-rows",
	"king-skips-itself",
	"win-with-portal",
]

var world = "dark"
var levels = [54]
var count = 1
var mistake = ""


# Returns what is wrong with the arguments, or "".
func read(arguments):
	randomize()
	for argument in arguments:
		var parts = argument.split("=", true, 1)
		if parts.size() == 2 and not _take(parts[0], parts[1]):
			return "cannot use %s; README.md lists the options and their values" % argument
	return ""


func _take(option, value):
	match option:
		"--world":
			world = value
			return Catalog.worlds.has(world)
		"--levels":
			levels = _ordinary_levels(value)
			return not levels.empty()
		"--count":
			count = int(value)
			return value.is_valid_integer() and count > 0
		"--seed":
			seed(hash(value))
			return value.is_valid_integer()
		"--mistake":
			mistake = value
			return mistake in MISTAKES
	return false


# "54" or "1-149", less the Boss levels (PLAN-01, PLAN-02).
func _ordinary_levels(text):
	var ends = text.split("-", true, 1)
	for end in ends:
		if not end.is_valid_integer() or int(end) < 1 or int(end) > 149:
			return []
	var ordinary = []
	for number in range(int(ends[0]), int(ends[-1]) + 1):
		if number % 5 != 0:
			ordinary.append(number)
	return ordinary

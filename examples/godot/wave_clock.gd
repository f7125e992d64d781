# Decides when each wave comes, and shows the next-wave button.
extends Node

signal wave_started(number)
signal button_shown

# The last wave to have started, or 0 during the countdown.
var wave = 0
var started_at = 0.0
var interval = 0.0
var deadline = 0.0
var health = 0
var threshold = 0
var button_visible = false
var announcing = false
var finishing = false
var finished = false

onready var battle = get_parent()
onready var waves = battle.level.waves


func start_countdown():
	_set_deadline(12.0, "countdown")  # CLOCK-01


func _process(_delta):
	var remaining = _remaining_health()
	if remaining != health:
		health = remaining
		PlayLog.event("health", {"wave": wave, "health": health})
	if finished:
		return
	if finishing:
		_advance()
		return

	if not announcing:  # CLOCK-06
		if wave > 0 and health <= threshold and battle.time < deadline:  # CLOCK-03
			_set_deadline(battle.time, "health")
		if not button_visible and (wave == 0 or battle.time >= deadline - interval / 2):  # NEXT-01
			_show_button()
			if battle.auto_next and not _is_guarded():  # NEXT-03
				_request(true)
				return

	var least = 0 if wave == 0 or Options.mistake == "no-four-seconds" else 4
	if battle.time >= deadline and battle.time - started_at >= least:  # CLOCK-04
		_pass_gate()


func _on_tapped():
	if button_visible:
		_request(false)


func _show_button():
	button_visible = true
	PlayLog.event("button-shown", {"wave": wave})
	emit_signal("button_shown")


# NEXT-04
func _is_guarded():
	return wave == 0 or (wave + 1) % battle.level.spacing == 0


# NEXT-02. An announcement stays in force (NEXT-07).
func _request(automatic):
	PlayLog.event("requested", {"wave": wave, "automatic": automatic})
	_advance()


func _pass_gate():
	if announcing and wave == waves.size():
		finishing = true  # NEXT-08
	elif announcing or not _is_large(wave + 1):
		announcing = false
		_advance()
	else:
		announcing = true
		PlayLog.event("announced", {"wave": wave})
		var from = battle.time if Options.mistake == "announcement-timer" else deadline
		_set_deadline(from + 5, "announcement")  # CLOCK-05


func _advance():
	button_visible = false
	if wave == waves.size():  # CLOCK-07
		finished = true
		PlayLog.event("finished", {"wave": wave})
		return

	wave += 1
	started_at = battle.time
	PlayLog.wave_started(wave)
	emit_signal("wave_started", wave)

	health = _remaining_health()  # HEALTH-01
	var fraction = Dice.float32(rand_range(0.7, 0.85))
	threshold = int(Dice.float32(health * fraction))  # HEALTH-05
	PlayLog.event("snapshot", {"wave": wave, "total": health, "fraction": fraction, "threshold": threshold})

	var waits_long = _is_large(wave if Options.mistake == "long-wait-after-flag" else wave + 1)
	interval = 35.0 if waits_long else rand_range(20, 25)  # CLOCK-02
	_set_deadline(started_at + interval, "wave")


func _is_large(number):
	return number <= waves.size() and waves[number - 1].large


# HEALTH-02 to HEALTH-04
func _remaining_health():
	var total = 0
	var all_waves = Options.mistake == "survivors-count"
	for zombie in battle.zombies():
		if zombie.alive and (zombie.marker == wave - 1 or (all_waves and zombie.marker >= 0)):
			total += int(zombie.body + zombie.helmet)
	return total


func _set_deadline(time, cause):
	deadline = time
	PlayLog.event("deadline", {"wave": wave, "deadline": deadline, "cause": cause})

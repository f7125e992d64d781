# A portal of Modern: it opens, lets out its family one by one, and closes.
extends Node

signal child_due(portal, type)

const ANIMATION = 1.0

var battle
var family
var row
var column
var queue
var deadline
var last_child
var open = false


func _init(in_battle, plan):
	battle = in_battle
	family = plan.family
	row = plan.row
	column = plan.column


func _ready():
	deadline = battle.time + randf() * _interval()  # PORTAL-02
	var fields = {"portal": self, "family": family, "row": row, "column": column, "deadline": deadline}
	PlayLog.event("portal-created", fields)
	queue = Catalog.families[family].duplicate()
	queue.shuffle()  # PORTAL-01
	PlayLog.event("portal-shuffled", {"portal": self, "queue": queue})
	battle.after(ANIMATION, self, "_on_opened")


func _process(_delta):
	if not open or battle.time < deadline:  # PORTAL-03
		return
	if queue.empty():  # PORTAL-07
		open = false
		PlayLog.event("portal-closing", {"portal": self})
		battle.after(ANIMATION, self, "_on_closed")
		return
	var type = queue.pop_front()
	emit_signal("child_due", self, type)
	deadline += _interval()  # PORTAL-04
	PlayLog.event("portal-emitted", {"portal": self, "zombie": last_child, "type": type, "deadline": deadline})


func _on_opened():
	open = true
	PlayLog.event("portal-opened", {"portal": self})


func _on_closed():
	PlayLog.event("portal-removed", {"portal": self})
	get_parent().remove_child(self)
	queue_free()


func _interval():
	return rand_range(10, 12)

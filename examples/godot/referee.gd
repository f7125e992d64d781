# Ends each frame: erases the removed zombies, and sees whether the level is lost or won.
extends Node

onready var battle = get_parent()


func _process(_delta):
	for zombie in battle.zombies():
		if zombie.removed:
			zombie.report("erased")
			zombie.free()

	var zombies = battle.zombies()
	for zombie in zombies:
		if zombie.x <= 120 and zombie.alive and zombie.stats.CanTriggerZombieWin:  # LOSS-01, LOSS-02
			zombie.report("lost")
			battle.queue_free()
			return

	if battle.get_node("WaveClock").finished and zombies.empty() and not _portal_blocks():  # WIN-02, WIN-03
		PlayLog.won()
		battle.queue_free()


# PORTAL-08
func _portal_blocks():
	return battle.get_node("Portals").get_child_count() > 0 and Options.mistake != "win-with-portal"

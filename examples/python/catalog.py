"""The game's data and settings, with a request's overrides on top."""

import json
from pathlib import Path

from refusal import Refusal


def load(name):
    return json.loads((Path(__file__).resolve().parent / "data" / f"{name}.json").read_bytes())


WORLDS = load("worlds")
FAMILIES = load("portalFamilies")
ZOMBIES = load("zombies")
PROFILES = {name: load(name) for name in ("bundled", "gameplay")}  # DATA-05
DESIGNERS = {"eighties": "jam", "dino": "dinosaur", "modern": "modern", "steam": "steam"}  # DATA-01
NEW_ZOMBIE = {  # DATA-02, DATA-03, DATA-04, DATA-08
    "ZombieClass": "ZombieBasic",
    "WavePointCost": 100,
    "Weight": 4000,
    "Hitpoints": 270,
    "HelmHitpoints": 0,
    "EatDPS": 100,
    "Speed": 0.16,
    "SizeType": "small",
    "CanSpawnPlantFood": False,
    "CanBeLaunchedByPlants": True,
    "CanTriggerZombieWin": True,
    "HastyOnStart": True,
    "HitWidth": 42,
    "ExtentY": 1,
}


class Catalog:
    def __init__(self, mod, settings, profile):
        self.mod = mod
        self.settings = {**PROFILES[profile], **settings}

    def worlds(self):
        return list(WORLDS)

    def world(self, name):
        return {**WORLDS[name], **self.mod.get("worlds", {}).get(name, {})}

    def family(self, name):
        return self.mod.get("portalFamilies", {}).get(name, FAMILIES[name])

    def zombie(self, name):
        modded = self.mod.get("zombies", {})
        if name not in ZOMBIES and name not in modded:
            raise Refusal("invalid-input", f"there is no zombie type {name}")
        fields = {**ZOMBIES.get(name, NEW_ZOMBIE), **modded.get(name, {})}
        return {**fields, "gargantuar": "Gargantuar" in fields["ZombieClass"]}  # DATA-04

    def roster_type(self, name):
        """A type as the roster sees it."""
        zombie = self.zombie(name)
        return {"id": name, "cost": zombie["WavePointCost"], "weight": zombie["Weight"]}

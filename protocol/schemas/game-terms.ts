import { FAMILY_NAMES, WORLD_NAMES } from '../../engine/data/catalog.js';
import { LAST_LEVEL } from '../../engine/generation/plan.js';
import { Bool, Fields, Int, List, Name, OneOf } from './building-blocks.js';

export const MAX_WAVES = 100;
export const MAX_TYPES = 200;

export const DisplayedLevel = Int(1, LAST_LEVEL, 'The displayed level.');
export const ZombieLevel = Int(1, 100, "The zombie's level.");
export const WaveNumber = Int(1, MAX_WAVES, 'One-based.');
export const WaveCount = Int(1, MAX_WAVES);
export const Row = Int(0, 4, 'Zero-based.');
export const Column = Int(0, 8, 'Zero-based.');
export const Points = Int(0, 1_000_000_000);
export const Cost = Int(1, 1_000_000);
export const Weight = Int(0, 1_000_000);
export const Count = Int(0, 10_000);
export const TypeId = Name('A zombie type.');
export const World = OneOf(WORLD_NAMES);
export const Family = OneOf(FAMILY_NAMES);

export const RosterType = Fields({ id: TypeId, cost: Cost, weight: Weight });
export const RosterTypes = List(RosterType, { maxItems: MAX_TYPES });
export const Instruction = Fields({ type: TypeId, level: ZombieLevel, leader: Bool() });
export const Rosters = List(List(Instruction), { maxItems: MAX_WAVES, description: "Each wave's instructions." });
export const Names = List(Name(), { maxItems: 100, uniqueItems: true });

import { waveHealth } from '../../engine/battle/health.js';
import { markedAsLeader, strengthOf } from '../../engine/battle/strength.js';
import { COUNTED, WALKING } from '../../engine/battle/zombie.js';
import { designerOf, familyOf, typeOf, worldOf } from '../../engine/data/catalog.js';
import type { Game } from '../../engine/data/game.js';
import type { Instruction, Level, Wave } from '../../engine/generation/level.js';
import { FLAG_ZOMBIE_LEVEL, waveCountOf } from '../../engine/generation/plan.js';
import { WEALTH_ZOMBIE } from '../../engine/generation/roster.js';
import { Sums } from './estimates.js';
import type { Cause } from './reasons.js';
import type { Place } from './ways.js';

/** How often one thing was seen, in whole levels and in each wave. */
export class Sightings {
  levels = 0;
  readonly counts = new Sums();
  /** By the wave's index: the levels in which that wave had it, and how many there were in all. */
  readonly waveLevels: number[];
  readonly waveCounts: number[];
  /** In the level that is being counted. */
  count = 0;
  #lastWave = -1;

  constructor(waveCount: number) {
    this.waveLevels = Array<number>(waveCount).fill(0);
    this.waveCounts = Array<number>(waveCount).fill(0);
  }

  see(wave: number): void {
    this.count++;
    this.waveCounts[wave]!++;
    if (wave !== this.#lastWave) this.waveLevels[wave]!++;
    this.#lastWave = wave;
  }

  endLevel(): void {
    if (this.count === 0) return;
    this.levels++;
    this.counts.add(this.count);
    this.count = 0;
    this.#lastWave = -1;
  }
}

class TypeSightings extends Sightings {
  /** The levels in which each step of its chance was taken. */
  readonly steps: Partial<Record<Cause, number>> = {};
  /** What one of them adds to its wave's health, by its level. */
  readonly health: number[] = [];

  step(cause: Cause): void {
    this.steps[cause] = (this.steps[cause] ?? 0) + 1;
  }
}

/** Entries that are made when they are first asked for. */
class Register<Entry> {
  readonly entries = new Map<string, Entry>();

  constructor(private readonly make: () => Entry) {}

  of(id: string): Entry {
    return this.entries.get(id) ?? this.entries.set(id, this.make()).get(id)!;
  }
}

function healthOf({ settings, catalog }: Game, { type, level, leader }: Instruction): number {
  const plain = strengthOf(settings, typeOf(catalog, type), level);
  const { body, helmet } = leader ? markedAsLeader(settings, plain) : plain;
  return waveHealth([{ marker: 0, body, helmet, state: WALKING, flags: COUNTED, removed: false }], 0);
}

/** Counts what the sampled levels of one place hold, in memory that does not grow with their number. */
export class Tally {
  readonly types: Register<TypeSightings>;
  readonly anyLeader: Sightings;
  readonly leaders: Register<Sightings>;
  readonly music: Register<Sightings>;
  readonly dinosaurs: Register<Sightings>;
  readonly portals: Register<Sightings>;
  readonly waves: { zombies: Sums; health: Sums }[];
  readonly whole = { zombies: new Sums(), health: new Sums() };
  readonly #place: Place;

  constructor(place: Place) {
    const length = waveCountOf(place.game.settings, place.level);
    const register = (): Register<Sightings> => new Register(() => new Sightings(length));
    this.#place = place;
    this.types = new Register(() => new TypeSightings(length));
    this.anyLeader = new Sightings(length);
    [this.leaders, this.music, this.dinosaurs, this.portals] = [register(), register(), register(), register()];
    this.waves = Array.from({ length }, () => ({ zombies: new Sums(), health: new Sums() }));
  }

  add({ waves, types: selected }: Level, picked: readonly string[]): void {
    let zombies = 0;
    let health = 0;
    waves.forEach((wave, index) => {
      const headCount = wave.zombies.length + (wave.flagZombie === null ? 0 : 1);
      const total = this.#seeZombies(wave, index);
      this.#seeEvents(wave, index);
      this.waves[index]!.zombies.add(headCount);
      this.waves[index]!.health.add(total);
      zombies += headCount;
      health += total;
    });
    this.whole.zombies.add(zombies);
    this.whole.health.add(health);

    this.#noteSteps(picked, selected);
    this.anyLeader.endLevel();
    for (const { entries } of [this.types, this.leaders, this.music, this.dinosaurs, this.portals])
      entries.forEach((seen) => seen.endLevel());
  }

  /** Returns the wave's health. */
  #seeZombies({ zombies, flagZombie }: Wave, index: number): number {
    let health = 0;
    for (const zombie of zombies) health += this.#seeZombie(zombie, index);
    if (flagZombie === null) return health;
    return health + this.#seeZombie({ type: flagZombie, level: FLAG_ZOMBIE_LEVEL, leader: false }, index);
  }

  #seeZombie(zombie: Instruction, index: number): number {
    const seen = this.types.of(zombie.type);
    seen.see(index);
    if (!zombie.leader) return (seen.health[zombie.level] ??= healthOf(this.#place.game, zombie));
    this.anyLeader.see(index);
    this.leaders.of(zombie.type).see(index);
    return healthOf(this.#place.game, zombie);
  }

  /** A portal's children belong to no wave's health (PORTAL-05), but are listed under the wave that opens it. */
  #seeEvents({ jam, dinos, portals }: Wave, index: number): void {
    if (jam !== null) this.music.of(jam).see(index);
    for (const { type } of dinos) this.dinosaurs.of(type).see(index);
    for (const { family } of portals) {
      this.portals.of(family).see(index);
      for (const child of familyOf(this.#place.game.catalog, family)) this.types.of(child).see(index);
    }
  }

  /** With their signs, a type's steps in one level add up to 1 if it is in the level, and otherwise to 0. */
  #noteSteps(picked: readonly string[], selected: readonly string[]): void {
    for (const type of new Set(picked)) {
      this.types.of(type).step('picked');
      if (!selected.includes(type)) this.types.of(type).step('displaced');
    }
    for (const type of new Set(selected)) {
      const seen = this.types.of(type);
      if (!picked.includes(type)) seen.step('high-cost');
      if (seen.count > (this.leaders.entries.get(type)?.count ?? 0)) continue;
      seen.step(designerOf(this.#place.world) === 'jam' ? 'unbought-or-replaced' : 'unbought');
      if (seen.count > 0) seen.step('leader');
    }
    this.types.entries.forEach((seen, type) => {
      if (seen.count > 0 && !selected.includes(type)) seen.step(this.#wayWithoutSelection(type));
    });
  }

  #wayWithoutSelection(type: string): Cause {
    const { game, world } = this.#place;
    if (type === worldOf(game.catalog, world).flag) return 'flag';
    if (type === WEALTH_ZOMBIE) return 'wealth';
    return designerOf(world) === 'jam' ? 'jam' : 'portal';
  }
}

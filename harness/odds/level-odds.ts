import { designerOf, FAMILY_NAMES } from '../../engine/data/catalog.js';
import { DINOSAURS } from '../../engine/generation/dinosaur.js';
import { JAM_TYPES, type Music } from '../../engine/generation/jam.js';
import { planWaves } from '../../engine/generation/plan.js';
import { chanceMargin, type Spread } from './estimates.js';
import { because, signOf, STEPS, type Reason } from './reasons.js';
import { sampleLevels, type Sampling } from './sample.js';
import { Tally, type Sightings } from './tally.js';
import { eventAccess, leaderAccess, musicAccess, typeAccess, type Access, type Place } from './ways.js';

/** How likely one thing is in a level. */
export interface Odds extends Access {
  /** `never-seen` is missing from the sample although no rule forbids it. */
  status: 'seen' | 'never-seen' | 'impossible';
  chance: number;
  margin: number;
  /** The mean number in a level, counting the levels that have none. */
  expected: number;
  expectedMargin: number;
  waves: { wave: number; chance: number; expected: number }[];
}

export interface Step extends Reason {
  /** Of all the levels. */
  share: number;
  sign: 1 | -1;
}

export interface TypeOdds extends Odds {
  type: string;
  /** Null in a game that lacks the type, as the bundled one lacks a mod's own. */
  cost: number | null;
  steps: Step[];
  /** The waves in which it was seen other than as a leader, who can come in any. */
  usualWaves: number[];
}

/** Portals' children are in neither figure. */
export interface Crowd {
  headCount: Spread;
  health: Spread;
}

export interface LevelOdds extends Crowd {
  level: number;
  zombies: TypeOdds[];
  leader: Odds;
  leaders: (Odds & { type: string })[];
  music: (Odds & { music: string })[];
  dinosaurs: (Odds & { type: string })[];
  portals: (Odds & { family: string })[];
  waves: (Crowd & { wave: number; budget: number; flag: boolean; final: boolean })[];
}

function oddsOf(seen: Sightings, access: Access, samples: number): Odds {
  const status = seen.levels > 0 ? 'seen' : access.ways.length > 0 ? 'never-seen' : 'impossible';
  const chance = seen.levels / samples;
  const { mean, margin } = seen.counts.spread(samples);
  const waves = seen.waveLevels.map((levels, index) => ({
    wave: index + 1,
    chance: levels / samples,
    expected: seen.waveCounts[index]! / samples,
  }));
  const ofChance = status === 'impossible' ? 0 : chanceMargin(chance, samples);
  return { chance, margin: ofChance, status, expected: mean, expectedMargin: margin, ...access, waves };
}

/** Samples one level, and gives the odds of these types and of all else that it can hold. */
export function levelOdds(place: Place, types: readonly string[], sampling: Sampling): LevelOdds {
  const { game, world, level } = place;
  const { samples } = sampling;
  const tally = new Tally(place);
  sampleLevels(place, sampling, (generated, picked) => tally.add(generated, picked));

  const typeOdds = (type: string): TypeOdds => {
    const seen = tally.types.of(type);
    const steps = STEPS.filter((cause) => seen.steps[cause]).map((cause) => ({
      ...because(cause),
      sign: signOf(cause),
      share: seen.steps[cause]! / samples,
    }));
    const cost = game.catalog.zombies.get(type)?.WavePointCost ?? null;
    const led = tally.leaders.of(type).waveCounts;
    const usualWaves = seen.waveCounts.flatMap((count, index) => (count > led[index]! ? [index + 1] : []));
    return { type, ...oddsOf(seen, typeAccess(place, type), samples), cost, steps, usualWaves };
  };
  const crowdOf = ({ zombies, health }: Tally['whole']): Crowd => ({
    headCount: zombies.spread(samples),
    health: health.spread(samples),
  });
  const designer = designerOf(world);
  return {
    level,
    zombies: types.map(typeOdds),
    leader: oddsOf(tally.anyLeader, leaderAccess(place), samples),
    leaders: types.map((type) => ({ type, ...oddsOf(tally.leaders.of(type), leaderAccess(place, type), samples) })),
    music: (designer === 'jam' ? (Object.keys(JAM_TYPES) as Music[]) : []).map((music) => ({
      music,
      ...oddsOf(tally.music.of(music), musicAccess(place, music), samples),
    })),
    dinosaurs: (designer === 'dinosaur' ? DINOSAURS : []).map((type) => ({
      type,
      ...oddsOf(tally.dinosaurs.of(type), eventAccess(place, 'dinosaur'), samples),
    })),
    portals: (designer === 'modern' ? FAMILY_NAMES : []).map((family) => ({
      family,
      ...oddsOf(tally.portals.of(family), eventAccess(place, 'portal'), samples),
    })),
    ...crowdOf(tally.whole),
    waves: planWaves(game.settings, level).waves.map(({ budget, flag, final }, index) => ({
      wave: index + 1,
      ...{ budget, flag, final },
      ...crowdOf(tally.waves[index]!),
    })),
  };
}

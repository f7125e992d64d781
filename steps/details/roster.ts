import type { Output } from '../../protocol/operations.js';
import { expectThat } from '../support/errors.js';
import type { Readers } from '../support/scenario.js';
import { show } from '../support/show.js';
import { distinct, itself, through, type Details } from './detail.js';

type Level = Output<'level.generate'>;
type Instruction = Level['waves'][number]['zombies'][number];
type Plan = { flagSpacing: number; waves: { budget: number; flag: boolean; final: boolean }[] };

export const PLANS: Readers<Plan> = { 'plan.waves': itself, 'level.generate': itself };

export const ROSTERS: Readers<Instruction[][]> = {
  'roster.waves': ({ waves }) => waves,
  'jam.apply': ({ waves }) => waves,
  'level.generate': ({ waves }) => waves.map(({ zombies }) => zombies),
};

/** All of a level's instructions, of which there must be some. */
function instructionsOf({ waves }: Level): Instruction[] {
  const instructions = waves.flatMap(({ zombies }) => zombies);
  expectThat(instructions.length > 0, 'a level with zombies', 'none in any wave');
  return instructions;
}

const typesOf = (instructions: Instruction[]): string[] => instructions.map(({ type }) => type);
const numbersOf = <Wave>(waves: Wave[], holds: (wave: Wave) => boolean): number[] =>
  waves.flatMap((wave, index) => (holds(wave) ? [index + 1] : []));

const ofPlan = through(PLANS);
const ofRosters = through(ROSTERS);
const ofLevel = through<Level>({ 'level.generate': itself });
const ofPurchase = through<Output<'roster.fill'>>({ 'roster.fill': itself, 'roster.reserve': itself });
const ofInstructions = through<Instruction[]>({
  'level.generate': instructionsOf,
  'roster.waves': ({ waves }) => waves.flat(),
  'jam.replace': ({ zombies }) => zombies,
});

export const rosterDetails: Details = {
  'wave(s)': {
    'plan.waves': ({ waves }) => waves.map(({ budget }) => budget),
    'level.generate': ({ waves }) =>
      waves.map(({ budget, plantFood, flagZombie, jam, dinos, portals, zombies }) =>
        show({ budget, plantFood, flagZombie, jam, dinos, portals, zombies }),
      ),
  },
  'flag spacing': ofPlan(({ flagSpacing }) => flagSpacing),
  'base points': { 'plan.waves': ({ waves }) => waves.map(({ basePoints }) => basePoints) },
  'budget(s)': ofPlan(({ waves }) => waves.map(({ budget }) => budget)),
  'flag wave(s)': ofPlan(({ waves }) => numbersOf(waves, ({ flag }) => flag)),
  'final wave': ofPlan(({ waves }) => numbersOf(waves, ({ final }) => final)),
  'flag zombie(s)': ofLevel(({ waves }) => waves.flatMap(({ flagZombie }) => flagZombie ?? [])),
  'wave(s) with a flag zombie': ofLevel(({ waves }) => numbersOf(waves, ({ flagZombie }) => flagZombie !== null)),

  'selected type(s)': { 'roster.select': ({ types }) => types, 'level.generate': ({ types }) => types },
  'set of selected types': ofLevel(({ types }) => types.toSorted()),
  'type(s) used but not selected': ofLevel((level) =>
    distinct(typesOf(instructionsOf(level))).filter((type) => !level.types.includes(type)),
  ),
  'type(s) selected but not used': ofLevel((level) =>
    level.types.filter((type) => !typesOf(instructionsOf(level)).includes(type)),
  ),
  'purchase(s)': ofPurchase(({ zombies }) => zombies),
  'points left': ofPurchase(({ remaining }) => remaining),
  'instruction type(s)': ofInstructions(typesOf),
  'roster size(s)': ofRosters((rosters) => rosters.map(({ length }) => length)),
  'roster(s)': ofRosters((rosters) =>
    rosters.map((roster) =>
      roster.map(({ type, level, leader }) => `level ${level} ${type}${leader ? ' leader' : ''}`).join(' + '),
    ),
  ),

  'leader(s)': {
    ...ofInstructions((instructions) => typesOf(instructions.filter(({ leader }) => leader))),
    'roster.leader': ({ type }) => type,
  },
  "leader's wave": { 'roster.extras': ({ leaderWave }) => leaderWave },
  "wealth zombie's wave": { 'roster.extras': ({ wealthWave }) => wealthWave },
  'extra(s)': {
    'roster.extras': ({ wealthWave, leaderWave }) => [
      ...(wealthWave === null ? [] : ['wealth']),
      ...(leaderWave === null ? [] : ['leader']),
    ],
  },

  'zombie-level value': { 'strength.request': ({ value }) => value },
  'lower zombie level': { 'strength.request': ({ lower }) => lower },
  'upper zombie level': { 'strength.request': ({ upper }) => upper },
  'bound for the upper level': { 'strength.request': ({ threshold }) => threshold },
  'zombie level(s)': {
    ...ofInstructions((instructions) => instructions.map(({ level }) => level)),
    'strength.roll': ({ levels }) => levels,
    'strength.stats': ({ level }) => level,
    'portal.child': ({ level }) => level,
  },
  'attack multiplier': { 'strength.stats': ({ attack }) => attack },
  'base bite rate': { 'strength.bite': ({ rate }) => rate },
  "bite's damage": { 'strength.bite': ({ damage }) => damage },
};

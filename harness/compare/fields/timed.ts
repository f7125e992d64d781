// These operations run updates, so all that they report rests on the assumed order of an update.
import type { Aspect } from '../aspects.js';
import { drawCount, field, type Field, type Spot, type Tables, type Timeline } from '../field.js';

const TIMED = 'BATTLE-02';
const EVENTS: Timeline = { restsOn: () => ` ${TIMED}` };

const atTheEnd = (path: string, aspect: Aspect, name: string, rule: string): Field =>
  field(path, aspect, name, `${rule} ${TIMED}`);

/** An operation with nothing but events shows something even when none happens. */
const quiet = (aspect: Aspect, rule: string): Field => atTheEnd('events.#', aspect, 'the number of events', rule);

const ASPECTS: Record<string, Aspect> = { id: 'composition', type: 'composition', level: 'strength', state: 'timing' };

/** The zombies that are left, each field with its rule. The events have shown those rules, so agreeing adds nothing. */
function survivors(list: string, rules: Record<string, string>): Field[] {
  return Object.entries(rules).map(([name, rule]) => ({
    ...atTheEnd(`${list}.*.${name}`, ASPECTS[name] ?? 'placement', `at the end, the {ith} zombie's ${name}`, rule),
    when: ({ expected, actual }: Spot) => expected !== actual,
  }));
}

const WALKERS = { id: 'BATTLE-05', x: 'BATTLE-04', row: 'BATTLE-03', state: 'BATTLE-03' };
const remainingHealth = (rule: string): Field => atTheEnd('health', 'strength', "the wave's health at the end", rule);

/** A stream that no event has drawn from shows nothing of this rule. */
const spent = (stream: string, rule: string): Field =>
  drawCount(stream, ({ expected, actual }) => `${expected === 0 && actual === 0 ? 'RNG-06' : rule} ${TIMED}`);

export const timed: Tables<`${'circle' | 'rush' | 'leader' | 'zombies' | 'portal' | 'smoke' | 'pipe' | 'progress' | 'battle'}.run`> =
  {
    'circle.run': [
      EVENTS,
      atTheEnd('zombies.#', 'composition', 'the number of zombies at the end', 'CIRCLE-02'),
      survivors('zombies', { id: 'CIRCLE-02', x: 'CIRCLE-02', y: 'CIRCLE-02', row: 'CIRCLE-02', stunned: 'CIRCLE-07' }),
    ],
    'rush.run': [
      EVENTS,
      atTheEnd('zombies.#', 'composition', 'the number of zombies at the end', 'RUSH-01'),
      [
        ...survivors('zombies', { id: 'RUSH-04', x: 'BATTLE-04' }),
        atTheEnd('zombies.*.pace', 'placement', "at the end, the {ith} zombie's pace", 'RUSH-01'),
      ],
    ],
    'leader.run': [EVENTS, quiet('placement', 'STRENGTH-09')],
    'zombies.run': [EVENTS, survivors('zombies', WALKERS), remainingHealth('HEALTH-07')],
    'portal.run': [
      EVENTS,
      [
        ...survivors('children', { id: 'PORTAL-04', type: 'PORTAL-01', pace: 'RUSH-02', row: 'PORTAL-11' }),
        atTheEnd('children.*.level', 'strength', "the {ith} child's level", 'PORTAL-06'),
        atTheEnd('children.*.marker', 'composition', "the {ith} child's wave marker", 'PORTAL-05'),
        atTheEnd('children.*.x', 'placement', "the {ith} child's X", 'PORTAL-11'),
      ],
      atTheEnd('blocking', 'timing', 'whether the portal blocks victory at the end', 'PORTAL-08'),
      spent('global', 'PORTAL-10'),
      spent('library', 'PORTAL-09'),
    ],
    'smoke.run': [EVENTS, quiet('timing', 'SMOKE-01')],
    'pipe.run': [
      EVENTS,
      survivors('zombies', { ...WALKERS, level: 'PIPE-08', marker: 'PIPE-08', state: 'PIPE-08' }),
      atTheEnd('blockers.*', 'strength', 'at the end, the {ith} blocker', 'PIPE-07'),
      remainingHealth('PIPE-08'),
    ],
    'progress.run': [
      [
        atTheEnd('levels.*.level', 'plan', 'the {ith} level played', 'PROGRESS-01'),
        atTheEnd('levels.*.lootRecords', 'rewards', 'the loot records after the {ith} level', 'LOOT-02'),
        atTheEnd('levels.*.rows.*', 'placement', "the {ith} level, {jth} zombie's row", 'PROGRESS-03'),
        atTheEnd('levels.*.outcome', 'timing', "the {ith} level's outcome", 'WIN-02'),
      ],
      atTheEnd('progress', 'plan', 'the progress at the end', 'PROGRESS-01'),
      atTheEnd('end', 'plan', 'why the run ended', 'PROGRESS-02'),
      ...['designer', 'materializer', 'wave', 'global', 'library'].map((stream) => spent(stream, 'PROGRESS-04')),
    ],
    'battle.run': [
      EVENTS,
      field('outcome', 'timing', 'the outcome', ({ expected, actual }) =>
        expected === 'loss' || actual === 'loss' ? `LOSS-01 ${TIMED}` : `WIN-02 ${TIMED}`,
      ),
      atTheEnd('time', 'timing', 'the time of the last update', 'BATTLE-01'),
      atTheEnd('blockers.clock', 'timing', 'whether the clock has yet to finish', 'CLOCK-07'),
      atTheEnd('blockers.zombies.*', 'timing', 'the {ith} zombie that blocks victory', 'WIN-03'),
      atTheEnd('blockers.portals.*', 'timing', 'the {ith} portal that blocks victory', 'PORTAL-08'),
      survivors('zombies', WALKERS),
      spent('wave', 'SPAWN-07'),
      spent('global', 'PORTAL-10'),
      spent('library', 'RNG-08'),
    ],
  };

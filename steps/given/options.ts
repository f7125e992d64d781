import { lookUp, Miswritten } from '../support/errors.js';
import type { Value } from '../support/expected.js';
import type { Setup } from '../support/scenario.js';
import { step, steps } from '../support/step.js';
import { literal } from '../support/words.js';

type Option = (setup: Setup, values: Value[]) => void;

const one =
  (field: string): Option =>
  (setup, values) => {
    if (values.length !== 1) throw new Miswritten(`this option takes one value, not ${values.length}`);
    setup[field] = values[0];
  };

const several =
  (field: string): Option =>
  (setup, values) => {
    setup[field] = values;
  };

const byRow =
  (field: string): Option =>
  (setup, values) => {
    const before = setup.history ?? [];
    setup.history = [
      ...values.map((value, row) => ({ ...before[row], row, [field]: value })),
      ...before.slice(values.length),
    ];
  };

function setDamage({ holes = [], pipes = [] }: Setup, values: Value[]): void {
  if (holes.length + pipes.length === 0) throw new Miswritten('the damage must be set after the holes and pipes');
  for (const item of [...holes, ...pipes]) one('damage')(item as Setup, values);
}

export const OPTIONS: Record<string, Option> = {
  'displayed level': one('level'),
  'flag spacing': one('flagSpacing'),
  'order of the types in memory': several('typeOrder'),
  'leader changes': several('marks'),
  'attack pace': one('pace'),
  EatDPSRatio: one('eatDpsRatio'),
  'extra rate': one('extraRate'),
  'base rate': one('baseRate'),
  'plant-food quota': one('plantFood'),
  music: one('music'),
  'loot code': one('lootCode'),
  "threshold's fraction": one('fraction'),
  'stage offset': one('stageOffset'),
  time: one('time'),
  "portal's time of creation": one('createdAt'),
  'damage of smoke and pipes': setDamage,
  'number of rows': one('rowCount'),
  'disabled rows': several('disabledRows'),
  timestamps: byRow('timestamp'),
  'a-counters': byRow('a'),
  'b-counters': byRow('b'),
};

export const SWITCHES: Record<string, string> = {
  walking: 'walking',
  'the rush': 'rush',
  'automatic next-wave': 'autoNext',
  'conveyor mode': 'conveyor',
  'the flag that moves the boundary': 'shiftedBoundary',
};

export const LENGTHS: Record<string, string> = {
  'the countdown': 'countdown',
  "a portal's opening": 'portalOpening',
  "a portal's closing": 'portalClosing',
  'a roar': 'roar',
  "the circle's opening": 'circleStart',
  "the circle's closing": 'circleEnd',
  dying: 'death',
};

export const TRAITS: Record<string, object> = {
  'is a leader': { leader: true },
  'carries plant food': { carrier: true },
  'may not drop plant food': { mayDrop: false },
};

export const optionGivens = steps('Given', 'Options', [
  step(
    'the {phrase} is/are set to {names}',
    'Sets an option, such as the stage offset.',
    (s, name: string, values: string[]) => lookUp('option', name, OPTIONS)(s.setup, values.map(literal)),
  ),
  step(
    '{phrase} is turned on',
    'Turns on walking, the rush, automatic next-wave or another switch.',
    (s, name: string) => {
      s.setup[lookUp('switch', name, SWITCHES)] = true;
    },
  ),
  step(
    '{phrase} takes {float} second(s)',
    'The length of the countdown, or of an animation such as dying.',
    (s, name: string, seconds: number) => {
      const field = lookUp('thing that takes time', name, LENGTHS);
      if (field === 'countdown') s.setup.countdown = seconds;
      else (s.setup.animations ??= {})[field] = seconds;
    },
  ),
  step('the game runs at {int} update(s) a second', 'The rate of updates. The default is 100.', (s, rate: number) => {
    s.setup.tickRate = rate;
  }),
  step(
    'zombies live for {float} second(s)',
    'Kills each zombie this long after its creation.',
    (s, seconds: number) => {
      s.setup.lifetime = seconds;
    },
  ),
  step('a zombie that {phrase}', 'A trait of the one zombie that bites or drops loot.', (s, trait: string) => {
    Object.assign(s.setup, lookUp('trait', trait, TRAITS));
  }),
]);

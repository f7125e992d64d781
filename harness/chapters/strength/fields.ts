import { settingsWith } from '../../../engine/data/settings.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { drawCount, field, oneDrawEach, type Field, type Rules, type SpotOf, type Tables } from '../../judge/field.js';
import { quiet, TIMED_EVENTS } from '../battle/timed.js';
import { typeRules } from '../data/fields.js';

export const aspect: Aspect = 'strength';

function rollRule({ input }: SpotOf<'strength.roll'>): RuleId {
  const { lower, upper } = requestedLevels(settingsWith(input.settings), input.level);
  return lower === upper ? 'STRENGTH-02' : 'STRENGTH-03';
}

type Stats = SpotOf<'strength.stats'>;

/** A leader's mark is the likelier cause, and then a level that the table lacks. */
function statsRule({ input }: Stats, otherwise: RuleId): RuleId {
  if (input.marks?.includes('mark')) return 'STRENGTH-06';
  return input.zombieLevel > settingsWith(input.settings).ZombieLevelStats.length ? 'STRENGTH-04' : otherwise;
}

function health(path: string, name: string, property: 'Hitpoints' | 'HelmHitpoints'): Field<Stats> {
  const rules = (at: Stats): Rules => [statsRule(at, 'STRENGTH-05'), ...typeRules(at.input, at.input.type, property)];
  return field(path, 'strength', name, rules, { near: 'inferred' });
}

function rateRules({ input }: SpotOf<'strength.bite'>): Rules {
  const { type, eatDpsRatio = 0, extraRate = 0, baseRate = 0 } = input;
  if (eatDpsRatio > 0) return typeRules(input, type, 'Hitpoints', 'EatDPS');
  return extraRate > 0 || baseRate > 0 ? [] : typeRules(input, type, 'EatDPS');
}

export const tables: Tables<`strength.${'request' | 'roll' | 'stats' | 'bite'}` | 'leader.run'> = {
  'strength.request': [
    field('value', 'strength', 'the zombie-level value', 'STRENGTH-01'),
    field('lower', 'strength', 'the lower zombie level', 'STRENGTH-02'),
    field('upper', 'strength', 'the upper zombie level', 'STRENGTH-02'),
    field('threshold', 'strength', 'the bound for the upper level', 'STRENGTH-03'),
  ],
  'strength.roll': [
    field('levels.*', 'strength', "the {ith} zombie's level", rollRule, oneDrawEach('zombie level')),
    drawCount('materializer', rollRule),
  ],
  'strength.stats': [
    field('level', 'strength', "the zombie's level", (at) => statsRule(at, 'STRENGTH-04')),
    field('attack', 'strength', 'the attack multiplier', (at) => statsRule(at, 'STRENGTH-04'), { near: 'inferred' }),
    health('body', 'the body health', 'Hitpoints'),
    health('helmet', 'the helmet health', 'HelmHitpoints'),
    health('maxBody', 'the maximum body health', 'Hitpoints'),
    health('maxHelmet', 'the maximum helmet health', 'HelmHitpoints'),
  ],
  'strength.bite': [
    field('rate', 'strength', 'the base bite rate', (at) => ['STRENGTH-07', ...rateRules(at)], { near: 'inferred' }),
    field('damage', 'strength', "the bite's damage", (at) => ['STRENGTH-08', ...rateRules(at)], { near: 'agrees' }),
  ],
  'leader.run': [TIMED_EVENTS, quiet('placement', 'STRENGTH-09')],
};

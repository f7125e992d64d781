import type { Breach, Inspection, Suspect } from '../../judge/inspection.js';
import { breachBy, rounded } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import { factorsOf } from './health.js';
import { inspectRetreat } from './retreat.js';

/** A game may keep health in whole numbers. */
function fits(value: number | undefined, base: number | undefined, factor: number): boolean {
  return value === undefined || base === undefined || Math.abs(value - base * factor) <= 1 + 1e-5 * value;
}

/** Names only the parts that the zombie has and its creation reported. */
function partsText({ created, sheet }: Life, body?: number, helmet?: number): string {
  const parts = [];
  if (created.body !== undefined) parts.push(`body ${rounded(body!)}`);
  if (created.helmet !== undefined && sheet.HelmHitpoints) parts.push(`helmet ${rounded(helmet!)}`);
  return parts.join(' and ');
}

function healthBreach(life: Life, factors: readonly number[]): Breach {
  const { created, sheet } = life;
  const allowed = factors.map((factor) => partsText(life, sheet.Hitpoints! * factor, sheet.HelmHitpoints! * factor));
  const asLeader = created.leader ? ' as a leader' : '';
  const atLevel = created.level === undefined ? '' : ` at zombie level ${created.level}`;
  const actual = partsText(life, created.body, created.helmet);
  return breachBy(life, created, allowed.join(', or ') + asLeader + atLevel, actual);
}

/** STRENGTH-04, STRENGTH-05, STRENGTH-06 */
function inspectHealth(play: Play, life: Life, seen: Inspection): boolean {
  const { level = 0, leader = false, body, helmet } = life.created;
  const { Hitpoints, HelmHitpoints } = life.sheet;
  if (Hitpoints === undefined || (body ?? helmet) === undefined) return true;
  const factors = factorsOf(play, life);
  if (!factors) return true;
  const fittingBody = factors.filter((factor) => fits(body, Hitpoints, factor));
  const holds = fittingBody.some((factor) => fits(helmet, HelmHitpoints, factor));
  const breach = (): Breach => healthBreach(life, factors);
  // The game's sheets declare these types twice.
  if (life.type!.startsWith('tutorial') && level <= 1 && !leader)
    return seen.suppose('STRENGTH-05', ['DATA-04'], holds, breach);
  const isPastTable = level > play.game.settings.ZombieLevelStats.length;
  const suspects: Suspect[] = [
    ['STRENGTH-06', leader],
    ['STRENGTH-04', level > 1, isPastTable || fittingBody.length === 0],
    ['STRENGTH-05', true],
  ];
  return seen.insistAmong(suspects, holds, breach);
}

export function inspectStrength(play: Play, seen: Inspection): void {
  const made = play.lives.filter(({ origin }) => origin !== 'given' && origin !== 'summoned');
  const plain = made.filter(({ created }) => !created.leader);
  const leaders = made.filter(({ created }) => created.leader);
  // A leader's health is wrong too if everybody's is, and that is no fault of its mark.
  for (const life of [...plain, ...leaders]) if (!inspectHealth(play, life, seen)) break;
  for (const life of play.lives) inspectRetreat(play, life, seen);
}

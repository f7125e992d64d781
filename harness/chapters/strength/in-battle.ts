import { strengthOf } from '../../../engine/battle/strength.js';
import { withDefaults } from '../../../engine/data/zombie-type.js';
import { requestedLevels } from '../../../engine/generation/zombie-level.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Inspection } from '../../judge/inspection.js';
import type { Life } from '../../judge/play/lives.js';
import { breachBy, momentAfter, rounded, seconds, type Play } from '../../judge/play/play.js';
import { aliveUntil, mayBeLeader, sightingsOf } from '../../judge/play/zombies.js';

const RETREAT_X = 232;
const RETREAT_SECONDS = 2.3;
/** Stands for a health that nothing bounds. Unlike Infinity, it can be taken off a sum again. */
export const ANY_HEALTH = 1e12;
const UNIT = withDefaults({ Hitpoints: 1 });

/** STRENGTH-04 */
function multiplierOf({ game }: Play, level: number): number {
  return strengthOf(game.settings, UNIT, level).body;
}

/** Those of the levels that it can have. The flag zombie's is assumed, so it may be 1 or the roster's. */
function multipliersOf(play: Play, life: Life): number[] | undefined {
  const level = life.created.level ?? life.asked.level;
  if (level !== undefined) return [multiplierOf(play, level)];
  if (play.level === undefined || life.origin === 'summoned') return undefined;
  const { lower, upper } = requestedLevels(play.game.settings, play.level);
  return [lower, upper, ...(life.origin === 'flag' ? [1] : [])].map((each) => multiplierOf(play, each));
}

/** Its body and helmet together at its creation: as reported, or else as far as the rules bound them. */
export function healthAtCreation(play: Play, life: Life): Range {
  const { body, helmet = life.sheet.HelmHitpoints || !life.type ? undefined : 0, leader } = life.created;
  if (body !== undefined && helmet !== undefined) return { min: body + helmet, max: body + helmet };
  const { Hitpoints, HelmHitpoints = 0 } = life.sheet;
  const multipliers = multipliersOf(play, life);
  if (Hitpoints === undefined || !multipliers) return { min: 0, max: ANY_HEALTH };
  const rate = play.game.settings.LeaderStrengthenRate;
  const rates = leader ? [rate] : mayBeLeader(life, play) ? [1, rate] : [1];
  const base = Hitpoints + HelmHitpoints;
  return {
    min: base * Math.min(...multipliers) * Math.min(...rates),
    max: base * Math.max(...multipliers) * Math.max(...rates),
  };
}

/** STRENGTH-04, STRENGTH-05, STRENGTH-06 */
function inspectHealth(play: Play, life: Life, seen: Inspection): boolean {
  const { level, leader, body, helmet } = life.created;
  const { Hitpoints, HelmHitpoints } = life.sheet;
  const multipliers = multipliersOf(play, life);
  if (Hitpoints === undefined || !multipliers || (body ?? helmet) === undefined) return true;
  const { LeaderStrengthenRate: rate, ZombieLevelStats: table } = play.game.settings;
  const rates = leader ? [rate] : mayBeLeader(life, play) ? [1, rate] : [1];
  const factors = [...new Set(multipliers.flatMap((multiplier) => rates.map((each) => multiplier * each)))];
  // A game may keep health in whole numbers.
  const fits = (value: number | undefined, base: number | undefined, factor: number): boolean =>
    value === undefined || base === undefined || Math.abs(value - base * factor) <= 1 + 1e-5 * value;
  const holds = factors.some((factor) => fits(body, Hitpoints, factor) && fits(helmet, HelmHitpoints, factor));
  const both = (ofBody?: number, ofHelmet?: number): string =>
    [
      body === undefined ? [] : `body ${rounded(ofBody!)}`,
      helmet === undefined || !HelmHitpoints ? [] : `helmet ${rounded(ofHelmet!)}`,
    ]
      .flat()
      .join(' and ');
  const breach = () => {
    const expected = factors.map((factor) => both(Hitpoints * factor, HelmHitpoints! * factor)).join(', or ');
    const who = `${leader ? ' as a leader' : ''}${level === undefined ? '' : ` at zombie level ${level}`}`;
    return breachBy(life, life.created, expected + who, both(body, helmet));
  };
  // The game's sheets declare these types twice.
  if (life.type!.startsWith('tutorial') && (level ?? 0) <= 1 && !leader)
    return seen.suppose('STRENGTH-05', ['DATA-04'], holds, breach);
  const isBodyRight = factors.some((factor) => fits(body, Hitpoints, factor));
  return seen.insistAmong(
    [
      ['STRENGTH-06', leader === true],
      ['STRENGTH-04', (level ?? 0) > 1, (level ?? 0) > table.length || !isBodyRight],
      ['STRENGTH-05', true],
    ],
    holds,
    breach,
  );
}

/** STRENGTH-09 */
function inspectRetreat(play: Play, life: Life, seen: Inspection): void {
  const { retreated, removed } = life.first;
  const leader = life.created.leader ?? life.asked.leader;
  if (retreated) {
    const { x } = retreated;
    // A log may round 231.9 up.
    const isPast = x === undefined || x < RETREAT_X + (play.request ? 0 : 0.5);
    seen.insist('STRENGTH-09', leader !== false && isPast, () =>
      breachBy(
        life,
        retreated,
        `only a leader's retreat, below X ${RETREAT_X}`,
        leader === false ? 'that of no leader' : `one at X ${rounded(x!)}`,
      ),
    );
    const due = retreated.time + RETREAT_SECONDS;
    const isUndisturbed =
      play.logs('removed') && play.logs('died') && !life.first.died && !play.cues.some(({ command }) => command.remove);
    if (!isUndisturbed || !(removed ?? play.isBefore(due, play.end))) return;
    seen.insist('STRENGTH-09', removed !== undefined && play.isAbout(removed.time, due), () =>
      breachBy(
        life,
        removed ?? momentAfter(play, due),
        `its removal ${RETREAT_SECONDS} s after its retreat`,
        removed ? `after ${seconds(removed.time - retreated.time)}` : 'none',
      ),
    );
  }
  if (!leader || !play.logs('retreated')) return;
  const sightings = sightingsOf(play, life);
  const place = sightings.findIndex(({ x = Infinity }) => x < RETREAT_X - 0.5);
  const past = sightings[place];
  if (!past || play.isBefore(aliveUntil(play, life), past.time)) return;
  // One that was put there has until the next update. One that walked there is late by now.
  const next = sightings.slice(place + 1).find(({ event }) => event === 'moved')?.time ?? Infinity;
  const hasWalkedOn = past.event === 'lost' && sightings[place - 1]?.event !== 'moved' && play.logs('moved');
  const isDue = hasWalkedOn || play.isBefore(past.time, Math.min(next, aliveUntil(play, life), play.end), 2);
  if (!isDue) return;
  seen.insist('STRENGTH-09', retreated !== undefined && !play.isBefore(past.time, retreated.time, 2), () =>
    breachBy(life, past, `a leader's retreat below X ${RETREAT_X}`, `none at X ${rounded(past.x!)}`),
  );
}

export function inspectStrength(play: Play, seen: Inspection): void {
  // A leader's health is wrong too if everybody's is, and that is no fault of its mark.
  const made = play.lives.filter(({ origin }) => origin !== 'given' && origin !== 'summoned');
  const arePlainRight = made.every((life) => life.created.leader || inspectHealth(play, life, seen));
  if (arePlainRight) made.every((life) => !life.created.leader || inspectHealth(play, life, seen));
  for (const life of play.lives) inspectRetreat(play, life, seen);
}

// Whether a zombie keeps the board from being clear, as far as the documented rules and the play tell.
import { COUNTED } from '../../../engine/battle/zombie.js';
import { COLUMN_COUNT, columnAt } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import { isCommanded, sightingsOf } from '../../judge/play/zombies.js';

const NEVER_BLOCKING = ['renai_toxicwater', 'witch'];
const OBSTACLE_CLASSES = ['ZombiePirateBarrel', 'ZombieStatue'];
const OBSTACLE_CONDITIONS = ['stoneblocked', 'icecubed', 'present_boxed'];
const SKIPPED_CONDITIONS = ['squidified', 'devouring', '0xa0'];

/** `blocks` is undefined if the play does not tell. `rule` is the one that decides it. */
export interface Standing {
  blocks: boolean | undefined;
  rule: RuleId;
  /** Since when. */
  since: number;
}

/** Of a zombie that is alive at the end. WIN-03 to WIN-07, PORTAL-05 */
export function standingOf(play: Play, life: Life): Standing {
  const { type = '', sheet, asked, created } = life;
  const changed = life.events.findLast((entry) => entry.event === 'changed');
  const sightings = sightingsOf(play, life);
  const since = Math.max(
    created.time,
    changed?.time ?? 0,
    sightings.findLast(({ event }) => event === 'moved')?.time ?? 0,
  );
  const standing = (blocks: boolean | undefined, rule: RuleId): Standing => ({ blocks, rule, since });
  if (NEVER_BLOCKING.includes(type)) return standing(false, 'WIN-05');
  const conditions = changed ? changed.conditions : (asked.conditions ?? []);
  const isHidden = !conditions || (!play.logs('changed') && isCommanded(play, life, 'conditions'));
  // The gate on a zombie's flags is assumed.
  if (isHidden || (asked.flags ?? COUNTED) !== COUNTED || sheet.ZombieClass === undefined)
    return standing(undefined, 'WIN-03');
  if (conditions.some((name) => SKIPPED_CONDITIONS.includes(name))) return standing(false, 'WIN-07');

  const x = play.request ? sightings.findLast((sighting) => sighting.x !== undefined)?.x : undefined;
  // The cells' bounds are inferred, so only a place well within or beyond them counts.
  const column = x === undefined ? NaN : columnAt(x);
  const [isOn, isOff] = [column >= 1 && column < COLUMN_COUNT - 1, column > COLUMN_COUNT || column < -1];
  if (OBSTACLE_CLASSES.includes(sheet.ZombieClass) || conditions.some((name) => OBSTACLE_CONDITIONS.includes(name))) {
    const isStill = !play.request?.walking && (play.logs('moved') || !isCommanded(play, life, 'move'));
    return standing(isOn ? true : isOff && isStill ? false : undefined, 'WIN-06');
  }
  if (NEVER_BLOCKING.some((name) => type.includes(name))) return standing(true, 'WIN-05');
  if (conditions.length > 0) return standing(true, 'WIN-07');
  return standing(
    true,
    life.origin === 'portal' ? 'PORTAL-05' : isOff && life.wave === play.plan?.waveCount ? 'WIN-04' : 'WIN-03',
  );
}

// Whether a zombie keeps the board from being clear, as far as the documented rules and the play tell.
import { COUNTED } from '../../../engine/battle/zombie.js';
import { COLUMN_COUNT, columnAt, columnCentre } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { eventsOf, type Life } from '../../judge/play/lives.js';
import { sightingsOf } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import { isCommanded } from '../../judge/play/zombies.js';

const NEVER_BLOCKING = ['renai_toxicwater', 'witch'];
const OBSTACLE_CLASSES = ['ZombiePirateBarrel', 'ZombieStatue'];
const OBSTACLE_CONDITIONS = ['stoneblocked', 'icecubed', 'present_boxed'];
const SKIPPED_CONDITIONS = ['squidified', 'devouring', '0xa0'];

/** `blocks` is undefined if the play does not tell. `rule` is the one that decides it. */
interface Standing {
  blocks: boolean | undefined;
  rule: RuleId;
  /** Since when. */
  since: number;
}

type Verdict = Omit<Standing, 'since'>;

/** Undefined if the play does not tell. */
function conditionsOf(play: Play, life: Life): readonly string[] | undefined {
  if (!play.logs('changed') && isCommanded(play, life, 'conditions')) return undefined;
  const changed = eventsOf(life, 'changed').at(-1);
  return changed ? changed.conditions : (life.asked.conditions ?? []);
}

/** The cells' bounds are inferred, so only a place well within or beyond them counts. */
function isOnLawn(play: Play, life: Life): boolean | undefined {
  const x = play.request && sightingsOf(play, life).findLast((sighting) => sighting.x !== undefined)?.x;
  if (x === undefined) return undefined;
  if (x >= columnCentre(0) && x <= columnCentre(COLUMN_COUNT - 1)) return true;
  // A game that truncates takes column −1 for column 0.
  return x >= columnCentre(COLUMN_COUNT) || columnAt(x) < -1 ? false : undefined;
}

/** An obstacle blocks only on the lawn. One that was last seen off it may have come on since. WIN-06 */
function blocksAsObstacle(play: Play, life: Life): boolean | undefined {
  const isOn = isOnLawn(play, life);
  const isStill = !play.request?.walking && (play.logs('moved') || !isCommanded(play, life, 'move'));
  return isOn || isStill ? isOn : undefined;
}

/** The rule that a game would have misread, to let this ordinary blocker pass. */
function ruleOfBlocker(play: Play, life: Life, conditions: readonly string[]): RuleId {
  if (NEVER_BLOCKING.some((name) => life.type?.includes(name))) return 'WIN-05';
  if (conditions.length > 0) return 'WIN-07';
  if (life.origin === 'portal') return 'PORTAL-05';
  return life.wave === play.plan?.waveCount && isOnLawn(play, life) === false ? 'WIN-04' : 'WIN-03';
}

function verdictOn(play: Play, life: Life): Verdict {
  const { type = '', sheet, asked } = life;
  if (NEVER_BLOCKING.includes(type)) return { blocks: false, rule: 'WIN-05' };
  const conditions = conditionsOf(play, life);
  // Which of a zombie's flags and properties the scan asks for is assumed.
  const mayNotQualify = (asked.flags ?? COUNTED) !== COUNTED || asked.canTriggerWin === false;
  if (!conditions || mayNotQualify || sheet.ZombieClass === undefined) return { blocks: undefined, rule: 'WIN-03' };
  if (conditions.some((name) => SKIPPED_CONDITIONS.includes(name))) return { blocks: false, rule: 'WIN-07' };
  const isObstacle =
    OBSTACLE_CLASSES.includes(sheet.ZombieClass) || conditions.some((name) => OBSTACLE_CONDITIONS.includes(name));
  if (isObstacle) return { blocks: blocksAsObstacle(play, life), rule: 'WIN-06' };
  return { blocks: true, rule: ruleOfBlocker(play, life, conditions) };
}

/** Of a zombie that is alive at the end. WIN-03 to WIN-07, PORTAL-05 */
export function standingOf(play: Play, life: Life): Standing {
  const changed = eventsOf(life, 'changed').at(-1);
  const moved = sightingsOf(play, life).findLast(({ event }) => event === 'moved');
  return { ...verdictOn(play, life), since: Math.max(life.created.time, changed?.time ?? 0, moved?.time ?? 0) };
}

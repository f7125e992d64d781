// The X at which each zombie enters.
import type { Range } from '../../../engine/random/draws.js';
import type { Inspection, Suspect } from '../../judge/inspection.js';
import { breachBy, rounded } from '../../judge/play/breaches.js';
import { PRINTED_X, ROUNDED_X, type Play } from '../../judge/play/play.js';
import { entrancesOf, ENTRY_X, mayUseShortcut, MOST_JITTER, shortcutsOf, type Entrance } from './entries.js';

/** X may be rounded, but never by a whole unit. */
const WIDEST = MOST_JITTER + 0.99;

/** Of the entrances so far, those with the least and the most left over. */
interface Extremes {
  least: Entrance;
  most: Entrance;
}

/** SPAWN-05 */
function inspectShortcut(play: Play, entrance: Entrance, from: number, seen: Inspection): void {
  const { life, moment, x, rest } = entrance;
  seen.insist('SPAWN-05', mayUseShortcut(play, entrance), () => {
    const expected = `X ${rounded(x - rest + from)} plus up to ${MOST_JITTER}, from its row's gravestone`;
    return breachBy(life, moment, expected, `X ${rounded(x)}`);
  });
}

/** Whether an earlier action of its wave has a queue in its row, which it must not join. SPAWN-03 */
function followsAnotherQueue(play: Play, { batch, row }: Entrance): boolean {
  const isLaterAction = play.request && !play.request.waves && batch !== play.batches[0];
  if (!batch.isFlag && !isLaterAction) return false;
  return entrancesOf(play).some((each) => each.batch.wave === batch.wave && each.batch !== batch && each.row === row);
}

/** The rules that bear on where it entered, beside where another did. */
function suspectsOf(play: Play, entrance: Entrance, other: Entrance): Suspect[] {
  const error = entrance.rest - other.rest;
  const widths = entrance.life.sheet.HitWidth! - other.life.sheet.HitWidth!;
  return [
    ['SPAWN-03', followsAnotherQueue(play, entrance), error > 0],
    ['SPAWN-04', Math.abs(widths) > 2 * MOST_JITTER, Math.abs(error + widths) <= WIDEST],
    ['SPAWN-02', true],
  ];
}

/** The stage's offset is only inferred, so unless the request states it the zombies are held to one another. */
function allowedRest({ request }: Play, { least, most }: Extremes): Range {
  const offset = request?.stageOffset;
  if (offset === undefined) return { min: most.rest - WIDEST, max: least.rest + WIDEST };
  return { min: ENTRY_X + offset - PRINTED_X, max: ENTRY_X + offset + WIDEST };
}

/** SPAWN-02, SPAWN-03, SPAWN-04 */
function inspectEntrance(play: Play, entrance: Entrance, extremes: Extremes, seen: Inspection): boolean {
  const { life, moment, x, rest, ahead } = entrance;
  const { min, max } = allowedRest(play, extremes);
  const other = rest < min ? extremes.most : extremes.least;
  return seen.insistAmong(suspectsOf(play, entrance, other), rest >= min && rest <= max, () => {
    const allowed = `X ${Math.ceil(x - rest + min)} to ${Math.floor(x - rest + max)}`;
    const basis = play.request?.stageOffset === undefined ? `, as ${other.life.id} entered` : '';
    const expected = `${allowed}, with its width of ${life.sheet.HitWidth} and ${ahead} ahead in its row${basis}`;
    return breachBy(life, moment, expected, `X ${rounded(x)}`);
  });
}

/** SPAWN-08 */
function inspectStageOffset({ least, most }: Extremes, seen: Inspection): void {
  const isShort = least.rest < ENTRY_X - ROUNDED_X;
  const { life, moment } = isShort ? least : most;
  const expected = `an entry from X ${ENTRY_X}, with no stage offset`;
  seen.insist('SPAWN-08', !isShort && most.rest <= ENTRY_X + WIDEST, () =>
    breachBy(life, moment, expected, `one from about X ${Math.round(least.rest)}`),
  );
}

function inspectOrdinary(play: Play, entrances: readonly Entrance[], seen: Inspection): void {
  const [first] = entrances;
  if (!first) return;
  const extremes = { least: first, most: first };
  for (const entrance of play.request?.stageOffset === undefined ? entrances.slice(1) : entrances) {
    if (!inspectEntrance(play, entrance, extremes, seen)) return;
    if (entrance.rest < extremes.least.rest) extremes.least = entrance;
    if (entrance.rest > extremes.most.rest) extremes.most = entrance;
  }
  if (!play.request) inspectStageOffset(extremes, seen);
}

export function inspectSpacing(play: Play, seen: Inspection): void {
  const ordinary: Entrance[] = [];
  for (const entrance of entrancesOf(play)) {
    const [shortcut] = shortcutsOf(play, entrance.row);
    if (shortcut !== undefined) inspectShortcut(play, entrance, shortcut, seen);
    else if (!mayUseShortcut(play, entrance)) ordinary.push(entrance);
  }
  inspectOrdinary(play, ordinary, seen);
}

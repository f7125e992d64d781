// Who enters a pipe, and where.
import { COLUMN_WIDTH, columnAt, columnCentre } from '../../../engine/data/lawn.js';
import type { Range } from '../../../engine/random/draws.js';
import type { Inspection, Suspect } from '../../judge/inspection.js';
import { breachAt, breachBy, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { sightingsOf, type Sighting } from '../../judge/play/places.js';
import { roundingOfX, type Play } from '../../judge/play/play.js';
import { giveOrTake } from '../../judge/play/uniform.js';
import { isCommanded, mayHaveConditions, sizeOf, watchedUntil } from '../../judge/play/zombies.js';
import { blockersOf, transitsOf, type Transit } from './transits.js';

/** A zombie enters when it is less than this far from the entrance. PIPE-01 */
const REACH = 0.5;
/** A stated entrance is a range this wide on either side, so that exactly REACH away is told from less. */
const HAIR = 1e-9;

const isLaunchable = ({ asked, sheet }: Life): boolean | undefined => asked.launchable ?? sheet.CanBeLaunchedByPlants;

/** PIPE-02 */
export function inspectEntrant({ life, entered }: Transit, seen: Inspection): void {
  const size = sizeOf(life) ?? 'small';
  const actual = size === 'small' ? 'one that cannot be launched' : `a ${size} one`;
  seen.insist('PIPE-02', size === 'small' && isLaunchable(life) !== false, () =>
    breachBy(life, entered, 'only small zombies that can be launched in a pipe', actual),
  );
}

/** PIPE-01, STEAM-02, STEAM-03 */
export function inspectEntryCell(
  { pipes, request }: Play,
  { life, entered, pipe: index }: Transit,
  seen: Inspection,
): void {
  if (index === undefined || !pipes) return;
  const pipe = pipes[index];
  seen.insist('STEAM-02', pipe !== undefined, () =>
    breachAt(entered, 'the pipes', `${pipes.length} of them, counted from 0`, `pipe ${index}`),
  );
  if (!pipe) return;
  const { row = pipe.row, x } = entered;
  const isInCell = row === pipe.row && (x === undefined || columnAt(x) === pipe.entryColumn);
  seen.insist(request ? 'PIPE-01' : 'STEAM-03', isInCell, () => {
    const expected = `the entrance of pipe ${index} in row ${pipe.row}, column ${pipe.entryColumn}`;
    return breachBy(life, entered, expected, x === undefined ? `row ${row}` : `row ${row}, column ${columnAt(x)}`);
  });
}

/** A zombie that may enter, and stood still for some updates without doing so. */
interface Bystander {
  life: Life;
  at: Sighting;
}

function isFreeToEnter(play: Play, life: Life): boolean {
  const isBusy =
    life.first.stunned || life.asked.state || isCommanded(play, life, 'state') || mayHaveConditions(play, life);
  return sizeOf(life) === 'small' && isLaunchable(life) === true && !isBusy;
}

/** Whether it had come out of every pipe that it entered by the time of this sighting. */
function isOutOfPipes(play: Play, life: Life, { time }: Sighting): boolean {
  return transitsOf(play).every(
    (transit) => transit.life !== life || play.isBefore(transit.left?.time ?? Infinity, time),
  );
}

function bystandersIn(play: Play, row: number): Bystander[] {
  if (!play.request || play.request.walking || !play.logs('moved') || !play.logs('pipe-entered')) return [];
  return play.lives.flatMap((life) => {
    if (!isFreeToEnter(play, life)) return [];
    const moved = sightingsOf(play, life).findLast(({ event }) => event === 'moved');
    const at = moved ?? (life.origin === 'given' ? life.created : undefined);
    const hasStood =
      at?.row === row &&
      isOutOfPipes(play, life, at) &&
      play.isBefore(Math.max(0, at.time), watchedUntil(play, life), SCRIPTED);
    return hasStood ? { life, at } : [];
  });
}

/** Where the entrance can lie, given who entered. Undefined if nowhere. PIPE-01 */
function inspectEntryPoints(
  play: Play,
  index: number,
  transits: readonly Transit[],
  seen: Inspection,
): Range | undefined {
  const { entryColumn, entryX } = play.pipes![index]!;
  const isStated = entryX !== undefined;
  let { min, max } = isStated
    ? giveOrTake(Math.fround(entryX), HAIR)
    : giveOrTake(columnCentre(entryColumn), COLUMN_WIDTH / 2);
  const narrowest = isStated ? 1.5 * HAIR : 0;
  const reach = REACH + roundingOfX(play);
  const expected = `an entry less than ${REACH} from the entrance of pipe ${index}`;
  for (const { life, entered } of transits) {
    min = Math.max(min, entered.x! - reach);
    max = Math.min(max, entered.x! + reach);
    const holds = seen.insist('PIPE-01', min < max - narrowest, () =>
      breachBy(life, entered, expected, `one at X ${rounded(entered.x!)}`),
    );
    if (!holds) return undefined;
  }
  return { min, max };
}

/** From left to right, the bystander with whom every possible point of the entrance has had somebody within reach. */
function lastToCover(entrance: Range, bystanders: readonly Bystander[]): Bystander | undefined {
  let coveredTo = entrance.min;
  for (const bystander of bystanders.toSorted((a, b) => a.at.x! - b.at.x!)) {
    const overlap = coveredTo === entrance.min ? 0 : HAIR;
    if (bystander.at.x! - REACH <= coveredTo - overlap) coveredTo = Math.max(coveredTo, bystander.at.x! + REACH);
    if (coveredTo >= entrance.max) return bystander;
  }
  return undefined;
}

function heldTwoAtOnce(transits: readonly Transit[]): boolean {
  const entersDuring = ({ entered }: Transit, other: Transit): boolean =>
    entered.time >= other.entered.time && entered.time < (other.left?.time ?? Infinity);
  return transits.some((one) => transits.some((other) => one !== other && entersDuring(one, other)));
}

/** Where in its cell an entrance lies is assumed, so some one point of it must explain who entered and who did not. PIPE-01, PIPE-05 */
export function inspectReach(play: Play, index: number, seen: Inspection): void {
  const { row, entryColumn } = play.pipes![index]!;
  const transits = transitsOf(play).filter(({ pipe, entered }) => pipe === index && entered.x !== undefined);
  const entrance = inspectEntryPoints(play, index, transits, seen);
  const sharesRow = play.pipes!.some((other, place) => place !== index && other.row === row);
  const mayBeBlocked = blockersOf(play)?.length !== 0;
  if (!entrance || sharesRow || mayBeBlocked) return;
  const inCell = bystandersIn(play, row).filter(({ at }) => columnAt(at.x!) === entryColumn);
  const ignored = lastToCover(entrance, inCell);
  const wasShared = heldTwoAtOnce(transits);
  if (!ignored && !wasShared) return;
  const suspects: Suspect[] = [
    ['PIPE-05', transits.length > 0, !wasShared],
    ['PIPE-01', true],
  ];
  seen.insistAmong(suspects, !ignored, () =>
    breachBy(ignored!.life, ignored!.at, `to enter pipe ${index}, at whose entrance it stands`, 'no entry'),
  );
}

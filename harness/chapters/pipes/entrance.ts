import { columnAt, columnCentre } from '../../../engine/data/lawn.js';
import type { Inspection } from '../../judge/inspection.js';
import { breachAt, breachBy, rounded } from '../../judge/play/breaches.js';
import { SCRIPTED } from '../../judge/play/cues.js';
import type { Life } from '../../judge/play/lives.js';
import { sightingsOf, type Sighting } from '../../judge/play/places.js';
import type { Play } from '../../judge/play/play.js';
import { aliveUntil, isCommanded, sizeOf } from '../../judge/play/zombies.js';
import { blockersOf, transitsOf, type Transit } from './transits.js';

const REACH = 0.5;
const HALF_CELL = 32;

const launchableOf = ({ asked, sheet }: Life): boolean | undefined => asked.launchable ?? sheet.CanBeLaunchedByPlants;

/** PIPE-01, PIPE-02, STEAM-02, STEAM-03 */
export function inspectEntry(play: Play, { life, entered, pipe: index }: Transit, seen: Inspection): void {
  const size = sizeOf(life) ?? 'small';
  seen.insist('PIPE-02', size === 'small' && launchableOf(life) !== false, () =>
    breachBy(
      life,
      entered,
      'only small zombies that can be launched in a pipe',
      size === 'small' ? 'one that cannot be launched' : `a ${size} one`,
    ),
  );
  if (index === undefined || !play.pipes) return;
  const pipe = play.pipes[index];
  if (
    !seen.insist('STEAM-02', pipe !== undefined, () =>
      breachAt(entered, 'the pipes', `${play.pipes!.length} of them, counted from 0`, `pipe ${index}`),
    )
  )
    return;
  const { row = pipe!.row, x } = entered;
  seen.insist(
    play.request ? 'PIPE-01' : 'STEAM-03',
    row === pipe!.row && (x === undefined || columnAt(x) === pipe!.entryColumn),
    () =>
      breachBy(
        life,
        entered,
        `the entrance of pipe ${index} in row ${pipe!.row}, column ${pipe!.entryColumn}`,
        `row ${row}${x === undefined ? '' : `, column ${columnAt(x)}`}`,
      ),
  );
}

/** The places at which a zombie that may enter stood still for some updates, and did not. */
function standsOutside(play: Play, row: number): { life: Life; at: Sighting }[] {
  if (!play.request || play.request.walking || !play.logs('moved') || !play.logs('pipe-entered')) return [];
  return play.lives.flatMap((life) => {
    if (
      sizeOf(life) !== 'small' ||
      !launchableOf(life) ||
      life.first['pipe-entered'] ||
      life.first.stunned ||
      life.asked.state ||
      isCommanded(play, life, 'state')
    )
      return [];
    const places = [
      ...(life.origin === 'given' ? [life.created] : []),
      ...sightingsOf(play, life).filter(({ event }) => event === 'moved'),
    ];
    const at = places.at(-1);
    return at?.row === row && play.isBefore(Math.max(0, at.time), Math.min(play.end, aliveUntil(play, life)), SCRIPTED)
      ? [{ life, at }]
      : [];
  });
}

/** Where in its cell an entrance lies is assumed, so some one point of it must explain who entered and who did not. PIPE-01, PIPE-05 */
export function inspectReach(play: Play, index: number, seen: Inspection): void {
  const { row, entryColumn, entryX } = play.pipes![index]!;
  const transits = transitsOf(play).filter(({ pipe, entered }) => pipe === index && entered.x !== undefined);
  const centre = columnCentre(entryColumn);
  let [least, most] =
    entryX === undefined
      ? [centre - HALF_CELL, centre + HALF_CELL]
      : [Math.fround(entryX) - 1e-9, Math.fround(entryX) + 1e-9];
  // A log may round X.
  const reach = REACH + (play.request ? 0 : 0.5);
  for (const { life, entered } of transits) {
    [least, most] = [Math.max(least, entered.x! - reach), Math.min(most, entered.x! + reach)];
    if (
      !seen.insist('PIPE-01', least < most - (entryX === undefined ? 0 : 1.5e-9), () =>
        breachBy(
          life,
          entered,
          `an entry less than ${REACH} from the entrance of pipe ${index}`,
          `one at X ${rounded(entered.x!)}`,
        ),
      )
    )
      return;
  }
  if (play.pipes!.some((other, each) => each !== index && other.row === row) || blockersOf(play)?.length !== 0) return;
  const outside = standsOutside(play, row).sort((a, b) => a.at.x! - b.at.x!);
  let clearFrom = least;
  const covering = outside.find(({ at }) => {
    if (at.x! - REACH <= clearFrom - (clearFrom === least ? 0 : 1e-9) && columnAt(at.x!) === entryColumn)
      clearFrom = Math.max(clearFrom, at.x! + REACH);
    return clearFrom >= most;
  });
  const isShared = transits.some(({ entered, left }) =>
    transits.some(
      (other) =>
        other.entered !== entered &&
        other.entered.time >= entered.time &&
        other.entered.time < (left?.time ?? Infinity),
    ),
  );
  if (covering || isShared)
    seen.insistAmong(
      [
        ['PIPE-05', transits.length > 0, !isShared],
        ['PIPE-01', true],
      ],
      !covering,
      () => breachBy(covering!.life, covering!.at, `to enter pipe ${index}, at whose entrance it stands`, 'no entry'),
    );
}

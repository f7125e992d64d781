import { yOfRow } from '../../../engine/data/lawn.js';
import type { Inspection, Suspect } from '../../judge/inspection.js';
import type { Batch } from '../../judge/play/batches.js';
import { breachAt, breachBy, rounded, seconds } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import { entrancesOf, ENTRY_X, mayUseShortcut, MOST_JITTER, shortcutsOf, type Entrance } from './entries.js';

/** X may be rounded, but never by a whole unit. */
const WIDEST = MOST_JITTER + 0.99;

/** Each instruction makes its zombie, in order. SPAWN-01 */
function inspectInstructions(play: Play, { wave, lives, ordered, isFlag }: Batch, seen: Inspection): void {
  const start = play.starts[wave - 1];
  if (!ordered || !start) return;
  const { zombies } = ordered.action;
  // That a flag zombie always comes is only inferred.
  if (isFlag && lives.length === 0) return;
  zombies.every(({ id, type, level = 1, leader = false }, place) => {
    const life = lives[place];
    const isInTurn = seen.insist('SPAWN-01', life?.id === id, () => ({
      ...breachAt(
        life?.created ?? start,
        `wave ${wave}`,
        `zombie ${id} (${type}) created next`,
        life ? `zombie ${life.id}` : 'no more zombies',
      ),
      wave,
    }));
    if (!isInTurn) return false;
    const { created } = life!;
    const text = (...[name, rank, leads]: unknown[]): string =>
      `${leads ? 'a leader' : 'a'} ${name}${isFlag ? '' : ` of level ${rank}`}`;
    const [expected, actual] = [text(type, level, leader), text(created.type, created.level, created.leader)];
    return seen.insist(isFlag ? 'PLAN-11' : 'SPAWN-01', expected === actual, () =>
      breachBy(life!, created, `${expected}, as its instruction says`, actual),
    );
  });
}

/** The whole batch is there before any of it is placed, or does anything else. SPAWN-01 */
function inspectCreation(play: Play, { wave, lives }: Batch, seen: Inspection): void {
  const last = lives.at(-1);
  if (!last) return;
  const start = play.starts.find((started) => started.wave === wave);
  const late = start && lives.find(({ created }) => play.isBefore(start.time, created.time));
  // In a log of Modern, a late zombie that says nothing of itself may be a portal's child.
  if (start && (!late || late.type !== undefined || play.world !== 'modern'))
    seen.insist('SPAWN-01', !late, () =>
      breachBy(
        late!,
        late!.created,
        `its whole batch created as wave ${wave} starts`,
        `created ${seconds(late!.created.time - start.time)} later`,
      ),
    );
  if (late || !play.isInOrder || !play.logs('placed') || lives.some(({ type }) => type === undefined)) return;
  const early = lives.find(({ first }) => first.placed && first.placed.index < last.created.index);
  seen.insist('SPAWN-01', !early, () =>
    breachBy(
      early!,
      early!.first.placed!,
      'its whole batch created before it is placed',
      `placed before ${last.id} is created`,
    ),
  );
  const unplaced = play.request && lives.find(({ first }) => !first.placed);
  if (play.request)
    seen.insist('SPAWN-01', !unplaced, () => breachBy(unplaced!, unplaced!.created, 'to be placed', 'never placed'));
}

/** In a trace, every zombie is one of the request's, and is created before anything happens to it. */
function inspectCast(play: Play, seen: Inspection): void {
  if (!play.request?.actions) return;
  const [stray] = play.strays;
  if (stray)
    seen.insist('SPAWN-01', false, () =>
      breachAt(stray, `the event ${stray.event}`, 'a zombie that was created', 'one that was not'),
    );
  const known = new Set<Life>(play.batches.flatMap(({ lives }) => lives));
  const extra = play.lives.find((life) => life.origin !== 'given' && !known.has(life) && life.portal === undefined);
  if (extra)
    seen.insist('SPAWN-01', false, () =>
      breachBy(extra, extra.created, 'one creation for each instruction', 'one more'),
    );
}

/** The rules that bear on where it entered. `error` is by how much that differs from the other's entry. */
function suspectsOf(play: Play, { life, batch, row }: Entrance, other: Entrance, error: number): Suspect[] {
  const widths = life.sheet.HitWidth! - other.life.sheet.HitWidth!;
  const isBehindRoster = (): boolean =>
    entrancesOf(play).some((each) => each.batch.wave === batch.wave && each.batch !== batch && each.row === row);
  return [
    [
      'SPAWN-03',
      (batch.isFlag ||
        (play.request?.waves === undefined && batch !== play.batches[0] && play.request !== undefined)) &&
        isBehindRoster(),
      error > 0,
    ],
    ['SPAWN-04', Math.abs(widths) > 2 * MOST_JITTER, Math.abs(error + widths) <= WIDEST],
    ['SPAWN-02', true],
  ];
}

/** The stage's offset is only inferred, so unless the request states it the zombies are held to one another. SPAWN-02 to SPAWN-05 */
function inspectSpacing(play: Play, seen: Inspection): void {
  const offset = play.request?.stageOffset;
  const ordinary = entrancesOf(play).filter((entrance) => {
    const own = shortcutsOf(play, entrance.row);
    if (own.length === 0) return !mayUseShortcut(play, entrance);
    const { life, moment, x, rest } = entrance;
    seen.insist('SPAWN-05', mayUseShortcut(play, entrance), () =>
      breachBy(
        life,
        moment,
        `X ${rounded(x - rest + own[0]!)} plus up to ${MOST_JITTER}, from its row's gravestone`,
        `X ${rounded(x)}`,
      ),
    );
    return false;
  });
  if (ordinary.length === 0) return;
  let [least, most] = [ordinary[0]!, ordinary[0]!];
  const isEven = ordinary.every((entrance, place) => {
    const { life, moment, x, rest, ahead } = entrance;
    const [from, to] =
      offset === undefined
        ? [most.rest - WIDEST, least.rest + WIDEST]
        : [ENTRY_X + offset - 0.01, ENTRY_X + offset + WIDEST];
    const other = rest < from ? most : least;
    [least, most] = [rest < least.rest ? entrance : least, rest > most.rest ? entrance : most];
    if (place === 0 && offset === undefined) return true;
    return seen.insistAmong(suspectsOf(play, entrance, other, rest - other.rest), rest >= from && rest <= to, () => {
      const basis = offset === undefined ? `, as ${other.life.id} entered` : '';
      const allowed = `X ${Math.ceil(x - rest + from)} to ${Math.floor(x - rest + to)}`;
      return breachBy(
        life,
        moment,
        `${allowed}, with its width of ${life.sheet.HitWidth} and ${ahead} ahead in its row${basis}`,
        `X ${rounded(x)}`,
      );
    });
  });
  const off = least.rest < ENTRY_X - 0.5 ? least : most;
  if (isEven && !play.request)
    seen.insist('SPAWN-08', off.rest >= ENTRY_X - 0.5 && off.rest <= ENTRY_X + WIDEST, () =>
      breachBy(
        off.life,
        off.moment,
        `an entry from X ${ENTRY_X}, with no stage offset`,
        `one from about X ${Math.round(least.rest)}`,
      ),
    );
}

export function inspectSpawning(play: Play, seen: Inspection): void {
  inspectCast(play, seen);
  for (const batch of play.batches) {
    inspectInstructions(play, batch, seen);
    inspectCreation(play, batch, seen);
    for (const life of batch.lives) {
      const { y, row } = life.first.placed ?? {};
      if (y === undefined || row === undefined) continue;
      seen.insist('SPAWN-02', Math.abs(y - yOfRow(row)) < 0.5, () =>
        breachBy(life, life.first.placed!, `Y ${yOfRow(row)} in row ${row}`, `Y ${rounded(y)}`),
      );
    }
  }
  inspectSpacing(play, seen);
}

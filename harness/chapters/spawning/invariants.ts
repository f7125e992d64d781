import { yOfRow } from '../../../engine/data/lawn.js';
import type { Inspection } from '../../judge/inspection.js';
import type { Batch } from '../../judge/play/batches.js';
import { breachAt, breachBy, breachInWave, rounded, seconds } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import { entryOf } from '../../judge/play/places.js';
import { ROUNDED_X, type Play } from '../../judge/play/play.js';
import { inspectSpacing } from './spacing.js';

/** In a trace, every zombie is one of the request's, and is created before anything happens to it. SPAWN-01 */
function inspectCast({ request, strays, batches, lives }: Play, seen: Inspection): void {
  if (!request?.actions) return;
  const [stray] = strays;
  if (stray) {
    const where = `the event ${stray.event}`;
    seen.insist('SPAWN-01', false, () => breachAt(stray, where, 'a zombie that was created', 'one that was not'));
  }
  const ordered = new Set(batches.flatMap((batch) => batch.lives));
  const extra = lives.find((life) => life.origin !== 'given' && !ordered.has(life) && life.portal === undefined);
  if (!extra) return;
  seen.insist('SPAWN-01', false, () => breachBy(extra, extra.created, 'one creation for each instruction', 'one more'));
}

interface Make {
  type?: string;
  level?: number;
  leader?: boolean;
}

/** The flag zombie's level is assumed. SPAWN-01, PLAN-11 */
function inspectMake(life: Life, { type, level = 1, leader }: Make, isFlag: boolean, seen: Inspection): boolean {
  const text = (make: Make): string => {
    const name = `${make.leader ? 'a leader' : 'a'} ${make.type}`;
    return isFlag ? name : `${name} of level ${make.level}`;
  };
  const [expected, actual] = [text({ type, level, leader }), text(life.created)];
  return seen.insist(isFlag ? 'PLAN-11' : 'SPAWN-01', expected === actual, () =>
    breachBy(life, life.created, `${expected}, as its instruction says`, actual),
  );
}

/** Each instruction makes its zombie, in order. SPAWN-01 */
function inspectInstructions(play: Play, { wave, lives, ordered, isFlag }: Batch, seen: Inspection): void {
  const start = play.starts[wave - 1];
  // That a flag zombie always comes is only inferred.
  if (!ordered || !start || (isFlag && lives.length === 0)) return;
  for (const [place, instruction] of ordered.action.zombies.entries()) {
    const life = lives[place];
    const isInTurn = seen.insist('SPAWN-01', life?.id === instruction.id, () => {
      const expected = `zombie ${instruction.id} (${instruction.type}) created next`;
      return breachInWave(wave, life?.created ?? start, expected, life ? `zombie ${life.id}` : 'no more zombies');
    });
    if (!isInTurn || !inspectMake(life!, instruction, isFlag, seen)) return;
  }
}

/** Whether the whole batch is there as its wave starts. SPAWN-01 */
function inspectCreation(play: Play, { wave, lives }: Batch, seen: Inspection): boolean {
  const start = play.starts.find((started) => started.wave === wave);
  if (!start) return true;
  const late = lives.find(({ created }) => play.isBefore(start.time, created.time));
  // In a log of Modern, a late zombie that says nothing of itself may be a portal's child.
  if (late && late.type === undefined && !play.request && (play.world ?? 'modern') === 'modern') return false;
  return seen.insist('SPAWN-01', !late, () => {
    const actual = `created ${seconds(late!.created.time - start.time)} later`;
    return breachBy(late!, late!.created, `its whole batch created as wave ${wave} starts`, actual);
  });
}

/** The whole batch is there before any of it is placed, and then all of it is. SPAWN-01 */
function inspectPlacements(play: Play, { lives }: Batch, seen: Inspection): void {
  if (!play.isInOrder || !play.logs('placed') || lives.some(({ type }) => type === undefined)) return;
  const last = lives.at(-1)!;
  const early = lives.find(({ first }) => first.placed && first.placed.index < last.created.index);
  const expected = 'its whole batch created before it is placed';
  seen.insist('SPAWN-01', !early, () =>
    breachBy(early!, entryOf(early!), expected, `placed before ${last.id} is created`),
  );
  if (!play.request) return;
  const unplaced = lives.find(({ first }) => !first.placed);
  seen.insist('SPAWN-01', !unplaced, () => breachBy(unplaced!, unplaced!.created, 'to be placed', 'never placed'));
}

/** SPAWN-02 */
function inspectY(life: Life, seen: Inspection): void {
  const { y, row } = life.first.placed ?? {};
  if (y === undefined || row === undefined) return;
  seen.insist('SPAWN-02', Math.abs(y - yOfRow(row)) < ROUNDED_X, () =>
    breachBy(life, entryOf(life), `Y ${yOfRow(row)} in row ${row}`, `Y ${rounded(y)}`),
  );
}

export function inspectSpawning(play: Play, seen: Inspection): void {
  inspectCast(play, seen);
  for (const batch of play.batches) {
    inspectInstructions(play, batch, seen);
    if (batch.lives.length > 0 && inspectCreation(play, batch, seen)) inspectPlacements(play, batch, seen);
    for (const life of batch.lives) inspectY(life, seen);
  }
  inspectSpacing(play, seen);
}

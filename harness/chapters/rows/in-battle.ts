import { RANDOM_ROW, REPEATED_ROW } from '../../../engine/battle/rows.js';
import { ROWS } from '../../../engine/data/lawn.js';
import type { Inspection } from '../../judge/inspection.js';
import { breachBy } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import type { Play } from '../../judge/play/play.js';
import { INNER_ROWS, OUTER_ROWS, rowsThrough } from './gates.js';
import { turnsOf, type Turn } from './turns.js';

/** ROW-03 */
function inspectOnLawn(life: Life, seen: Inspection): void {
  const { row } = life.created;
  if (row === undefined || life.wave === undefined) return;
  seen.insist('ROW-03', ROWS.includes(row), () =>
    breachBy(life, life.created, 'a row from 0 to 4, counted from 0', `row ${row}`),
  );
}

/** ROW-01 */
function inspectAsked({ life, row }: Turn, previous: Turn | undefined, seen: Inspection): void {
  const asked = life.asked.row === REPEATED_ROW ? previous?.row : life.asked.row;
  if (asked === undefined || asked >= RANDOM_ROW || previous?.isInDoubt) return;
  seen.insist('ROW-01', row === asked, () =>
    breachBy(life, life.created, `row ${asked}, as its instruction asks`, `row ${row}`),
  );
}

/** Only an inner row that is closed can never be taken. ROW-03 to ROW-06, ROW-16 */
function inspectGates({ life, gates = [], row }: Turn, seen: Inspection): void {
  if (rowsThrough(gates).length === 0) return;
  for (const [rule, open] of gates) {
    if (INNER_ROWS.every((inner) => open.includes(inner))) continue;
    seen.insist(rule, OUTER_ROWS.includes(row!) || open.includes(row!), () =>
      breachBy(life, life.created, `one of the rows ${open.join(', ')}`, `row ${row}`),
    );
  }
}

export function inspectRowsTaken(play: Play, seen: Inspection): void {
  for (const life of play.lives) inspectOnLawn(life, seen);
  for (const turns of turnsOf(play)) {
    for (const [place, turn] of turns.entries()) {
      if (turn.isInDoubt || !ROWS.includes(turn.row!)) continue;
      inspectAsked(turn, turns[place - 1], seen);
      inspectGates(turn, seen);
    }
  }
}

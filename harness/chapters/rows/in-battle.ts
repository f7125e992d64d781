import { ENDLESS_PLANKS, RANDOM_ROW, REPEATED_ROW } from '../../../engine/battle/rows.js';
import { ROWS } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Inspection } from '../../judge/inspection.js';
import type { Batch } from '../../judge/play/batches.js';
import { breachBy } from '../../judge/play/breaches.js';
import type { Life } from '../../judge/play/lives.js';
import { assignedRow, CIRCLE_ROW } from '../../judge/play/places.js';
import { derived, type Play } from '../../judge/play/play.js';
import { mayPlaceItself, sizeOf } from '../../judge/play/zombies.js';

const OVER_WATER = ['seagull', 'swashbuckler'];
const BASIC_WALKERS = ['pirate', 'pirate_armor1', 'pirate_armor2'];

export type Gate = [rule: RuleId, open: readonly number[]];

/** ROW-05, ROW-16 */
export function pirateGate(type: string, planks: readonly number[] = ENDLESS_PLANKS): Gate {
  if (type === 'cannon') return ['ROW-05', ROWS];
  if (OVER_WATER.includes(type)) return ['ROW-05', ROWS.filter((row) => !planks.includes(row))];
  return [BASIC_WALKERS.includes(type) ? 'ROW-05' : 'ROW-16', planks];
}

/** The gates that a zombie's random row passes. Undefined if the play does not tell. ROW-03 to ROW-06, ROW-16 */
export function gatesOf({ world, request }: Play, { type, sheet }: Life): Gate[] | undefined {
  if (type === undefined || world === undefined || sheet.ZombieClass === undefined) return undefined;
  const { rowCount = ROWS.length, disabledRows = [], planks } = request ?? {};
  const gates: Gate[] = [];
  if (rowCount < ROWS.length || disabledRows.length > 0)
    gates.push(['ROW-03', ROWS.filter((row) => row < rowCount && !disabledRows.includes(row))]);
  if ((sheet.ExtentY ?? 1) > 1) gates.push(['ROW-04', ROWS.filter((row) => row >= sheet.ExtentY! - 1)]);
  if (world === 'pirate') gates.push(pirateGate(type, planks));
  if (world === 'future' && type === 'disco_mech') gates.push(['ROW-06', [1, 2, 3]]);
  return gates;
}

/** A zombie's turn at the choice of rows. */
export interface Turn {
  life: Life;
  /** Undefined where it is not known to have asked for a random row. */
  gates: Gate[] | undefined;
  row: number | undefined;
  /** A circle that the play does not show may have put it there. */
  isInDoubt: boolean;
}

/** A circle takes every ordinary zombie of a batch, so one that stands elsewhere shows that there was none. */
function turnsIn(play: Play, { lives, isFlag }: Batch): Turn[] {
  const rows = lives.map((life) => assignedRow(play, life));
  const isOrdinary = (life: Life): boolean =>
    !mayPlaceItself(life) && ['small', 'mid'].includes(sizeOf(life) ?? 'small');
  const hadNoCircle =
    !play.request && lives.some((life, place) => isOrdinary(life) && (rows[place]!.row ?? CIRCLE_ROW) !== CIRCLE_ROW);
  return lives.map((life, place) => {
    const { row, isInDoubt } = rows[place]!;
    // That the flag zombie asks for a random row is only inferred.
    const isRandom = !isFlag && (life.asked.row ?? RANDOM_ROW) === RANDOM_ROW;
    return {
      life,
      gates: isRandom ? gatesOf(play, life) : undefined,
      row,
      isInDoubt: row === undefined ? isInDoubt || !play.request : isInDoubt && !hadNoCircle,
    };
  });
}

/** Each batch's turns. */
export const turnsOf = derived((play) => play.batches.map((batch) => turnsIn(play, batch)));

/** ROW-01 */
function inspectAsked({ life, row }: Turn, previous: Turn | undefined, seen: Inspection): void {
  const asked = life.asked.row === REPEATED_ROW ? previous?.row : life.asked.row;
  if (asked === undefined || asked >= RANDOM_ROW || previous?.isInDoubt) return;
  seen.insist('ROW-01', row === asked, () =>
    breachBy(life, life.created, `row ${asked}, as its instruction asks`, `row ${row}`),
  );
}

/** The ends of the draw's range can choose the first and the last row whatever their weight, so those are a matter of how often. */
function inspectGates({ life, gates = [], row }: Turn, seen: Inspection): void {
  if (!ROWS.some((each) => gates.every(([, open]) => open.includes(each)))) return;
  for (const [rule, open] of gates) {
    if ([1, 2, 3].every((inner) => open.includes(inner))) continue;
    seen.insist(rule, row === 0 || row === 4 || open.includes(row!), () =>
      breachBy(life, life.created, `one of the rows ${open.join(', ')}`, `row ${row}`),
    );
  }
}

export function inspectRowsTaken(play: Play, seen: Inspection): void {
  for (const life of play.lives) {
    const { row } = life.created;
    if (row === undefined || life.wave === undefined) continue;
    seen.insist('ROW-03', ROWS.includes(row), () =>
      breachBy(life, life.created, 'a row from 0 to 4, counted from 0', `row ${row}`),
    );
  }
  for (const turns of turnsOf(play)) {
    turns.forEach((turn, place) => {
      if (turn.isInDoubt || !ROWS.includes(turn.row!)) return;
      inspectAsked(turn, turns[place - 1], seen);
      inspectGates(turn, seen);
    });
  }
}

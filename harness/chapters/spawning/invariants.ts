import { RANDOM_ROW } from '../../../engine/battle/rows.js';
import type { Action } from '../../../engine/battle/spawn.js';
import { typeOf } from '../../../engine/data/catalog.js';
import { ROWS } from '../../../engine/data/lawn.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { breach, inWave, type Where } from '../../judge/inspection.js';
import type { Review, Seen } from '../../judge/review.js';

type Instruction = Action['zombies'][number];

interface Spawned {
  instruction: Instruction;
  created: Seen<'created'>;
  placed: Seen<'placed'>;
}

const PIRATE_WALKERS = ['pirate', 'pirate_armor1', 'pirate_armor2'];

export function reviewSpawning(review: Review): void {
  const { started, all, first, insist } = review;
  const known = new Set(all('portal-emitted').map(({ zombie }) => zombie));
  started.forEach(({ roster, flag }, marker) => {
    for (const { id } of [...roster.zombies, ...flag.zombies]) known.add(id);
    reviewAction(review, roster, marker);
    // That a flag zombie always comes, and asks for a random row, is only inferred.
    const zombies = flag.zombies.flatMap((instruction) => {
      const created = first('created', instruction.id);
      return created ? [{ ...instruction, row: created.row }] : [];
    });
    reviewAction(review, { zombies }, marker);
  });
  for (const { zombie } of all('created')) {
    insist('SPAWN-01', known.delete(zombie), () =>
      breach(`zombie ${zombie}`, 'one creation, by a wave or a portal', 'another'),
    );
  }
  for (const { zombie, item, index } of all('dropped')) {
    if (item !== 'plantfood') continue;
    insist('FOOD-06', first('carrier', zombie) !== undefined, () =>
      breach(`zombie ${zombie}`, 'no plant food from a non-carrier', 'a drop'),
    );
    const firstDrop = first('dropped', zombie)!;
    const again = firstDrop.item === item && firstDrop.index !== index;
    insist('FOOD-06', !again, () => breach(`zombie ${zombie}`, 'one plant food', 'a second'));
  }
}

function reviewAction(review: Review, action: Action, marker: number): void {
  const { first, all, insist } = review;
  const where = inWave(marker);
  const batch = action.zombies.flatMap((instruction): Spawned[] => {
    const [created, placed] = [first('created', instruction.id), first('placed', instruction.id)];
    insist('SPAWN-01', Boolean(created && placed), () =>
      breach(`zombie ${instruction.id}`, 'created and placed', 'not in the trace'),
    );
    return created && placed ? [{ instruction, created, placed }] : [];
  });
  if (batch.length < action.zombies.length) return;

  const lastCreated = Math.max(...batch.map(({ created }) => created.index));
  const places = batch.map(({ placed }) => placed.index);
  insist('SPAWN-01', lastCreated < Math.min(...places), () =>
    breach(where, 'the whole batch created first', 'a placement before that'),
  );
  if (action.music) {
    const heard = all('music').some(({ music, index }) => music === action.music && index > Math.max(...places));
    insist('JAM-13', heard, () => breach(where, `${action.music} after the batch is placed`, 'no such music then'));
  }
  const carriers = batch.filter(({ created }) => first('carrier', created.zombie)).length;
  const quota = action.plantFood ?? 0;
  insist('FOOD-04', carriers <= quota, () => breach(where, `at most ${quota} carrying plant food`, carriers));

  for (const spawned of batch) {
    reviewZombie(review, spawned, marker);
    reviewRow(review, spawned);
  }
  reviewSpacing(review, batch, where);
}

function reviewZombie({ input, insist }: Review, { instruction, created }: Spawned, marker: number): void {
  const where = `zombie ${instruction.id}`;
  insist('SPAWN-01', created.type === instruction.type, () => breach(where, instruction.type, created.type));
  insist('HEALTH-03', created.marker === marker, () => breach(where, `marker ${marker}`, `marker ${created.marker}`));
  insist('RUSH-01', input.rush === true || !created.rushing, () =>
    breach(where, 'no rush, as the option is off', 'a rush'),
  );
}

/** The documented gate that closes a row to a type, if one does. */
function closingRule({ input, catalog }: Review, type: string, row: number): RuleId | undefined {
  const { level, rowCount = ROWS.length, disabledRows = [], planks = [1, 3] } = input;
  const onPlank = planks.includes(row);
  if (row >= rowCount || disabledRows.includes(row)) return 'ROW-03';
  if (row < typeOf(catalog, type).ExtentY - 1) return 'ROW-04';
  const misplaced = onPlank ? type === 'seagull' || type === 'swashbuckler' : PIRATE_WALKERS.includes(type);
  return level.world === 'pirate' && misplaced ? 'ROW-05' : undefined;
}

function reviewRow(review: Review, { instruction, created, placed }: Spawned): void {
  const { insist } = review;
  const { id, type, row: asked = RANDOM_ROW } = instruction;
  const { row } = created;
  const [where, actual] = [`zombie ${id}`, `row ${row}`];
  insist('ROW-03', ROWS.includes(row), () => breach(where, 'a row from 0 to 4', actual));
  insist('ROW-01', asked >= RANDOM_ROW || row === asked, () => breach(where, `row ${asked}`, actual));
  insist('SPAWN-02', placed.y === 222 + 76 * row, () => breach(where, `Y ${222 + 76 * row}`, `Y ${placed.y}`));
  // The ends of the draw's range can choose the first and the last row whatever their weight.
  const rule = asked === RANDOM_ROW && row > 0 && row < 4 ? closingRule(review, type, row) : undefined;
  if (rule) insist(rule, false, () => breach(where, `a row that is open to ${type}`, actual));
}

/** The stage offset is only inferred, so the zombies of an action are held to one another. */
function reviewSpacing({ input, catalog, insist }: Review, batch: readonly Spawned[], where: Where): void {
  if (input.shortcuts?.length || input.gameData) return;
  const earlier = new Map<number, number>();
  const entries = batch.map(({ instruction, created: { row }, placed }) => {
    const k = earlier.get(row) ?? 0;
    earlier.set(row, k + 1);
    return placed.x - typeOf(catalog, instruction.type).HitWidth - 80 * k;
  });
  const spread = Math.max(...entries) - Math.min(...entries);
  insist('SPAWN-02', spread <= 29, () => breach(where, 'X − hit width − 80·k to vary by at most 29', `by ${spread}`));
}

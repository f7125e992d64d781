import { baseWeights, freshRows, RANDOM_ROW, type RowOptions } from '../../../engine/battle/rows.js';
import { typeOf } from '../../../engine/data/catalog.js';
import { gameWith, type Overrides } from '../../../engine/data/game.js';
import { openStream } from '../../../engine/random/stream.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { Aspect } from '../../../protocol/aspects.js';
import { also, drawCount, drawsFor, field, oneDrawEach } from '../../judge/field.js';
import type { Cited, Rules, Spot, SpotOf, Table, Tables } from '../../judge/field.js';
import { isNear } from '../../judge/tolerance.js';

export const aspect: Aspect = 'placement';

type Board = RowOptions & Overrides;

/** The types whose rows on the planks are documented. */
const NAMED_PIRATES = ['seagull', 'swashbuckler', 'cannon', 'pirate'];
const ifUnnamed = ({ world }: Board, type: string): Rules =>
  also(world === 'pirate' && !NAMED_PIRATES.includes(type), 'ROW-16');

/** The rule that opens or closes this row to a type. */
function gateRule(input: Board, type: string, row: number): RuleId {
  const { world, rowCount = 5, disabledRows = [] } = input;
  if (row < 0 || row >= rowCount || disabledRows.includes(row)) return 'ROW-03';
  if (row < typeOf(gameWith(input).catalog, type).ExtentY - 1) return 'ROW-04';
  if (world === 'pirate') return ifUnnamed(input, type)[0] ?? 'ROW-05';
  return 'ROW-06';
}

/** How a draw picks among the open rows is assumed. Any raw value might be an end of the range, which finds an outer row, open or not. */
function drawnRowRule({ input, expected, actual }: Spot<Board>, type: string | undefined): Cited {
  if (type === undefined || typeof actual !== 'number') return 'ROW-01';
  const streams = { wave: openStream('wave', { tape: [] }) };
  const weights =
    actual === expected ? [] : baseWeights({ game: gameWith(input), rows: freshRows(input), streams, time: 0 }, type);
  const isAtAnEnd = actual === 0 || actual === 4;
  const isClosed = !weights[actual] && weights.some((weight) => weight > 0) && !isAtAnEnd;
  return isClosed ? gateRule(input, type, actual) : ['ROW-13', 'ROW-14'];
}

const pickedRowRule = (at: SpotOf<'rows.pick'>): Cited => drawnRowRule(at, at.input.types[at.i]);

function chosenRowRule(at: SpotOf<'rows.choose'>): Cited {
  const { type, row = RANDOM_ROW } = at.input.zombies[at.i] ?? {};
  if (row === RANDOM_ROW) return drawnRowRule(at, type);
  return row < RANDOM_ROW ? 'ROW-01' : ['ROW-02', ...also(at.log.length > 0, 'ROW-14')];
}

type Weighing = SpotOf<'rows.weights'>;

/** Rounding can carry a time across one of the steps of ROW-07. */
function weightRests({ input }: Weighing): Rules {
  const { time = 0, history = [], type } = input;
  const isAtAStep = history.some(
    ({ timestamp = -Infinity }) =>
      [0, 5].some((step) => Math.abs(time - timestamp - step) < 0.01) && !Number.isInteger((time + timestamp) * 64),
  );
  return [...ifUnnamed(input, type), ...also(isAtAStep, 'ROW-10')];
}

function baseRule(at: Weighing): Cited {
  const { input, i, expected, actual } = at;
  if (expected === 0 || actual === 0) return gateRule(input, input.type, i);
  const isStamped = input.history?.some(({ row, timestamp }) => row === i && timestamp !== undefined);
  return [isStamped ? 'ROW-07' : 'ROW-08', ...weightRests(at)];
}

/** The formula subtracts 1, which near its lower clamp leaves a rounding error large beside the result. */
function adjustedRule(at: Weighing): Cited {
  const { expected, actual } = at as { expected: number; actual: number };
  const isRounding = expected !== actual && (isNear(expected, actual) || Math.abs(expected - actual) < 5e-7);
  return isRounding ? ['ROW-10', 'ROW-14'] : ['ROW-09', ...weightRests(at)];
}

const counterRules = (at: Spot): Cited => (drawsFor(at, 'row').length > 0 ? ['ROW-11', 'ROW-14'] : 'ROW-02');

export const ROW_HISTORY: Table = [
  [
    field('history.*.row', 'placement', 'the {ith} record of the row history', 'ROW-11'),
    field('history.*.a', 'placement', "the {ith} row's first counter", counterRules),
    field('history.*.b', 'placement', "the {ith} row's second counter", counterRules),
    field('history.*.timestamp', 'placement', "the {ith} row's timestamp", 'ROW-08', { near: 'inferred' }),
  ],
];

export const tables: Tables<'rows.pick' | 'rows.weights' | 'rows.choose'> = {
  'rows.pick': [
    field('rows.*', 'placement', "the {ith} zombie's row", pickedRowRule, oneDrawEach('row')),
    drawCount('wave', 'ROW-14'),
  ],
  'rows.weights': [
    field('base.*', 'placement', "the {ith} row's base weight", baseRule, { near: 'inferred' }),
    field('adjusted.*', 'placement', "the {ith} row's adjusted weight", adjustedRule),
  ],
  'rows.choose': [
    field('rows.*', 'placement', "the {ith} zombie's row", chosenRowRule, {
      decidedBy: ({ input, log, i }) => {
        const drawn = input.zombies.filter(({ row = RANDOM_ROW }) => row === RANDOM_ROW);
        return [log[drawn.indexOf(input.zombies[i]!)]];
      },
    }),
    ...ROW_HISTORY,
    drawCount('wave', ({ log }) => (log.length > 0 ? 'ROW-14' : 'ROW-02')),
  ],
};

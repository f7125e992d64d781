import type { RuleId } from '../../engine/rule-id.js';
import { isRequired, weakest, type Grade } from '../../language/grades.js';
import { gradeOf } from '../rules/registry.js';
import { eventPlaces } from './events.js';
import type { Field, Place, Recording, Rules, SideBySide, Table } from './field.js';
import { isNear } from './tolerance.js';
import { hasSameEntries, isObject, isSame, type Path } from './values.js';

/** One value that was compared, whether or not it agrees. */
export interface Comparison extends Place {
  agrees: boolean;
  rule: RuleId;
  grade: Grade;
  /** The weaker rules, if any, that give it a grade below its own rule's. */
  restsOn: RuleId[];
  /** Its rule, and all that it rests on. */
  cited: Rules;
}

/** Lists whose difference in length, or in order, one field has already reported. */
interface Settled {
  length: Set<unknown>;
  order: Set<unknown>;
}

/** Compares all that `expected` holds with the output that is judged, in the table's order. */
export function compare(table: Table, sides: SideBySide, recording: Recording): Comparison[] {
  const settled: Settled = { length: new Set(), order: new Set() };
  return table
    .flatMap((entry) => {
      if ('restsOn' in entry) return eventPlaces(entry, sides, recording);
      const places = [entry].flat().flatMap((field) => placesOf(field, sides, recording, settled));
      return Array.isArray(entry) ? places.sort((a, b) => a.at.i - b.at.i) : places;
    })
    .flatMap(graded);
}

function placesOf(field: Field, sides: SideBySide, recording: Recording, settled: Settled): Place[] {
  const steps = field.path.split('.');
  const places: Place[] = [];

  function add(path: Path, expected: unknown, actual: unknown): boolean {
    const [i = 0, j = 0] = path.filter((step) => typeof step === 'number');
    const { input, oracle, log, output } = sides;
    const at = { input, oracle, log, output, i, j, expected, actual };
    return (field.when?.(at) ?? true) && places.push({ field, path, at }) > 0;
  }

  function descend(path: Path, expected: unknown, actual: unknown): void {
    const step = steps[path.length];
    // A recording may leave anything out, and a subject its draw counts.
    if (expected === undefined || (actual === undefined && path.includes('draws'))) return;
    if (step === undefined) add(path, expected, actual);
    else if (Array.isArray(expected)) descendList(step, path, expected, Array.isArray(actual) ? actual : []);
    else if (isObject(expected)) descend([...path, step], expected[step], isObject(actual) ? actual[step] : undefined);
  }

  function descendList(step: string, path: Path, expected: unknown[], all: unknown[]): void {
    const isCutShort = recording.partial && path.length === 1 && all.length >= expected.length;
    if (isCutShort && step !== '*') return;
    const actual = isCutShort ? all.slice(0, expected.length) : all;
    if (step === '#') {
      if (add(path, expected.length, actual.length)) settled.length.add(expected);
    } else if (step === '~') {
      if (expected.length < 2 || !hasSameEntries(expected, actual)) return;
      if (add(path, expected, actual) && !isSame(expected, actual)) settled.order.add(expected);
    } else {
      const others = settled.order.has(expected) ? expected : actual;
      const common = Math.min(expected.length, others.length);
      for (let index = 0; index < common; index++) descend([...path, index], expected[index], others[index]);
      if (expected.length === others.length || settled.length.has(expected)) return;
      if (add([...path, common], expected[common], others[common])) settled.length.add(expected);
    }
  }

  descend([], recording.expected, sides.output);
  return places;
}

function graded({ field, path, theirIndex, at }: Place): Comparison[] {
  const cited = typeof field.rules === 'function' ? field.rules(at) : field.rules;
  const rules = typeof cited === 'string' ? [cited] : cited;
  const [rule] = rules;
  if (!rule) return [];
  const isClose = field.near !== undefined && isNear(at.expected, at.actual);
  const agrees = isSame(at.expected, at.actual) || (isClose && field.near === 'agrees');
  const grade = weakest(rules.map(gradeOf));
  const restsOn = gradeOf(rule) === grade ? [] : rules.filter((id) => gradeOf(id) === grade);
  const isRounding = isClose && !agrees && isRequired(grade, 'documented');
  return [{ field, path, theirIndex, at, agrees, rule, grade: isRounding ? 'inferred' : grade, restsOn, cited: rules }];
}

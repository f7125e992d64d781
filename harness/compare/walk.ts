import { isRequired, weakest, type Grade } from '../../protocol/grades.js';
import { readRules } from '../rules/registry.js';
import { eventPlaces } from './events.js';
import type { Field, Place, Recording, Table, Trial } from './field.js';
import { hasSameEntries, isNear, isObject, isSame, type Path } from './values.js';

/** One value that was compared, whether or not it agrees. */
export interface Comparison extends Place {
  agrees: boolean;
  rule: string;
  grade: Grade;
  /** The weaker rules, if any, that give it a grade below its own rule's. */
  restsOn: string[];
}

/** Lists whose difference in length, or in order, one field has already reported. */
interface Settled {
  length: Set<unknown>;
  order: Set<unknown>;
}

/** Compares all that `expected` holds with the trial's output, in the table's order. */
export function compare(table: Table, trial: Trial, recording: Recording): Comparison[] {
  const settled: Settled = { length: new Set(), order: new Set() };
  return table
    .flatMap((entry) => {
      if ('restsOn' in entry) return eventPlaces(entry, trial, recording);
      const places = [entry].flat().flatMap((field) => placesOf(field, trial, recording, settled));
      return Array.isArray(entry) ? places.sort((a, b) => a.at.i - b.at.i) : places;
    })
    .flatMap(graded);
}

function placesOf(field: Field, trial: Trial, recording: Recording, settled: Settled): Place[] {
  const steps = field.path.split('.');
  const places: Place[] = [];

  function add(path: Path, expected: unknown, actual: unknown): boolean {
    const [i = 0, j = 0] = path.filter((step) => typeof step === 'number');
    const { input, oracle, log, output } = trial;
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

  descend([], recording.expected, trial.output);
  return places;
}

function graded({ field, path, theirIndex, at }: Place): Comparison[] {
  const rules = typeof field.rules === 'string' ? field.rules : field.rules(at);
  if (rules === '') return [];
  const isClose = field.near !== undefined && isNear(at.expected, at.actual);
  const agrees = isSame(at.expected, at.actual) || (isClose && field.near === 'agrees');
  const { rule, grade, restsOn } = ruling(rules);
  const isRounding = isClose && !agrees && isRequired(grade, 'documented');
  return [{ field, path, theirIndex, at, agrees, rule, grade: isRounding ? 'inferred' : grade, restsOn }];
}

type Ruling = Pick<Comparison, 'rule' | 'grade' | 'restsOn'>;
const rulings = new Map<string, Ruling>();

function ruling(rules: string): Ruling {
  if (!rulings.has(rules)) {
    const ids = [...new Set(rules.split(' '))];
    const grade = weakest(ids.map(gradeOf));
    const restsOn = gradeOf(ids[0]!) === grade ? [] : ids.filter((id) => gradeOf(id) === grade);
    rulings.set(rules, { rule: ids[0]!, grade, restsOn });
  }
  return rulings.get(rules)!;
}

/** A test holds the tables to rules that exist. One that did not could accuse nobody. */
function gradeOf(id: string): Grade {
  return readRules().find((rule) => rule.id === id)?.grade ?? 'assumed';
}

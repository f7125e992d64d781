import type { Divergence } from '../results/schema.js';
import { drawText } from './draw-text.js';
import { eventText } from './events.js';
import type { Finding } from './inspection.js';
import type { Event } from './pairing.js';
import { isObject, isSame, valueAt, valueText, type Path } from './values.js';
import type { Comparison } from './walk.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
const LONGEST_CONTEXT_LINE = 160;

function ordinal(index: number): string {
  const form = new Intl.PluralRules('en', { type: 'ordinal' }).select(index + 1);
  return ORDINALS[index] ?? `${index + 1}${SUFFIXES[form]}`;
}

/** "wave 5, third zombie's level" */
export function whereOf({ field, at }: Comparison): string {
  return field.name.replace(/\{([ij])(th)?\}/g, (_, name: 'i' | 'j', isOrdinal) =>
    isOrdinal ? ordinal(at[name]) : String(at[name] + 1),
  );
}

/** A difference for a person: where it is, what stands around it, and the draws behind it. */
export function divergenceOf(difference: Comparison, expected: unknown): Divergence {
  const { field, path, theirIndex, at, restsOn } = difference;
  const theirPath = theirIndex === undefined ? path : path.with(1, theirIndex);
  const [ours, theirs] = [valueAt(expected, path.slice(0, 2)), valueAt(at.output, theirPath.slice(0, 2))];
  const countsDraws = theirIndex !== undefined && valueAt(ours, ['draws']) && valueAt(theirs, ['draws']);
  // A recording need not be what the oracle gives, and then the oracle's draws do not explain it.
  const isExplained = isSame(valueAt(expected, path), valueAt(at.oracle, path));
  const decisive = (isExplained ? (field.decidedBy?.(at) ?? []) : []).filter((draw) => draw !== undefined);
  return {
    path,
    where: whereOf(difference),
    aspect: field.aspect,
    ...momentOf(path, expected, theirs),
    context: { expected: contextOf(expected, path), actual: contextOf(at.output, theirPath) },
    ...(countsDraws ? drawsOf(ours, theirs) : drawsOf(expected, at.output)),
    ...(decisive.length > 0 && { decidedBy: decisive.map(drawText).join('; ') }),
    ...(restsOn.length > 0 && { restsOn: [...new Set(restsOn)] }),
  };
}

/** A finding has a place, though nothing was compared there. */
export function placeOf({ where, aspect, wave, time }: Finding): Divergence {
  return {
    path: [],
    where,
    aspect,
    ...(wave && { wave }),
    ...(time !== undefined && { time }),
    context: { expected: [], actual: [] },
  };
}

export function drawsOf(expected: unknown, actual: unknown): Pick<Divergence, 'draws'> {
  const [ours, theirs] = [expected, actual].map((side) => valueAt(side, ['draws']) as Record<string, number>);
  return ours || theirs ? { draws: { ...(ours && { expected: ours }), ...(theirs && { actual: theirs }) } } : {};
}

function momentOf([list, index]: Path, expected: unknown, theirs: unknown): Pick<Divergence, 'wave' | 'time'> {
  if (typeof index !== 'number') return {};
  if (list === 'waves' || list === 'quotas') return { wave: index + 1 };
  if (list !== 'events') return {};
  const events = valueAt(expected, [list]) as Event[];
  const wave = events.findLast((event, at) => at <= index && event.wave !== undefined)?.wave ?? 0;
  const times = [events[index]?.time, valueAt(theirs, ['time'])].filter((time) => typeof time === 'number');
  return { ...(wave > 0 && { wave }), ...(times.length > 0 && { time: Math.min(...times) }) };
}

/** The two entries before it in its list, the entry itself and the one after. */
function contextOf(whole: unknown, path: Path): string[] {
  const depth = path.findLastIndex((step) => typeof step === 'number');
  const list = valueAt(whole, path.slice(0, depth));
  if (depth < 0 || !Array.isArray(list)) return [];
  const index = path[depth] as number;
  const first = Math.max(0, index - 2);
  return Array.from({ length: Math.max(index + 1, Math.min(index + 2, list.length)) - first }, (_, offset) => {
    const text = entryText(list[first + offset]);
    return `${first + offset === index ? '>' : ' '} ${first + offset + 1}. ${text.slice(0, LONGEST_CONTEXT_LINE)}`;
  });
}

function entryText(entry: unknown): string {
  if (!isObject(entry) || Array.isArray(entry)) return valueText(entry);
  return 'event' in entry ? eventText(entry as Event) : valueText(withListsCounted(entry));
}

/** A wave's roster would crowd out its other fields. */
function withListsCounted(entry: Record<string, unknown>): object {
  return Object.fromEntries(
    Object.entries(entry)
      .filter(([, value]) => value !== null && !(Array.isArray(value) && value.length === 0))
      .map(([name, value]) => [name, Array.isArray(value) && isObject(value[0]) ? value.length : value]),
  );
}

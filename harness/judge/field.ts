import type { Purpose } from '../../engine/random/purpose.js';
import type { RuleId } from '../../engine/rule-id.js';
import type { Aspect } from '../../protocol/aspects.js';
import type { Draw, Input, OperationName, Output } from '../../protocol/operations.js';
import type { Event } from './pairing.js';
import type { Path } from './values.js';

/** One request, with the oracle's own run of it and the output that is being judged. */
export interface SideBySide<In = unknown, Out = unknown> {
  input: In;
  oracle: Out;
  log: readonly Draw[];
  output: Out;
}

/** One value of an output. Where one side has none, its value is undefined. */
export interface Spot<In = unknown, Out = unknown> extends SideBySide<In, Out> {
  /** What the first and second `*` of the field's path stand for. */
  i: number;
  j: number;
  expected: unknown;
  actual: unknown;
}

export type Rules = readonly RuleId[];
/** The rule that governs a value, then any others that it rests on. With none, anything goes. */
export type Cited = RuleId | Rules;
/** The rules of a chapter whose findings have another aspect than the chapter's own. */
export type Exceptions = Partial<Record<Aspect, Rules>>;

export interface Field<At = Spot> {
  /**
   * `*` is each entry of a list. A last `#` is the list's length. A last `~` is its order: if both sides hold the same
   * entries, only this field can differ. Both go before the fields of the entries.
   */
  path: string;
  aspect: Aspect;
  /** In the game's terms. `{i}` and `{j}` count from 1, and `{ith}` and `{jth}` are ordinals. */
  name: string;
  rules: Cited | ((at: At) => Cited);
  /** It is the same on any generator. */
  fixed?: true;
  /** What a difference within 1e-5 relative is: none at all, or one in a rounding that is only inferred. */
  near?: 'agrees' | 'inferred';
  when?: (at: At) => boolean;
  decidedBy?: (at: At) => readonly (Draw | undefined)[];
}

/** A battle's `events`, which are compared by what each is about and not by its index. Their kinds give their rules. */
export interface Timeline<At = Spot> {
  /** The weaker rules that an event rests on while all before it agrees. What rests on none is for the invariants. */
  restsOn: (at: At) => Rules;
  decidedBy?: (at: At, event: Event) => readonly Draw[];
}

/** What the answer is compared with. */
export interface Recording {
  /** A normalised output. What it leaves out is not compared. */
  expected: unknown;
  /** The recording has gaps: its lists may end before the answer's, and its events may be only some of them. */
  partial?: boolean;
}

/** A field, at one place in an output. */
export interface Place {
  field: Field;
  path: Path;
  /** Where the answer has the same event. */
  theirIndex?: number;
  at: Spot;
}

/** An operation's fields, in the order that the game decides them. Those of an inner list take turns, entry by entry. */
export type Table<At = Spot> = (Field<At> | Field<At>[] | Timeline<At>)[];

export type SpotOf<Op extends OperationName> = Spot<Input<Op>, Output<Op>>;
export type InLevel = SpotOf<'level.generate'>;
export type Tables<Ops> = { [Op in Ops & OperationName]: Table<SpotOf<Op>> };

export type Options<At> = Pick<Field<At>, 'fixed' | 'near' | 'when' | 'decidedBy'>;

export function field<At = Spot>(
  path: string,
  aspect: Aspect,
  name: string,
  rules: Field<At>['rules'],
  options: Options<At> = {},
): Field<At> {
  return { path, aspect, name, rules, ...options };
}

export const FIXED = { fixed: true } as const;

export function drawCount<At = Spot>(stream: string, rules: Field<At>['rules']): Field<At> {
  return field(`draws.${stream}`, 'draws', `the number of ${stream} draws`, rules);
}

/** The oracle's draws for one purpose, in all or for one wave. */
export function drawsFor({ log }: SideBySide, purpose: Purpose, wave?: number): Draw[] {
  return log.filter((draw) => draw.purpose === purpose && (wave === undefined || draw.wave === wave));
}

/** Entry `i` of a list was decided by draw `i` for this purpose. */
export function oneDrawEach(purpose: Purpose): Options<Spot> {
  return { decidedBy: (at) => [drawsFor(at, purpose)[at.i]] };
}

/** `rules`, if the value rests on them. */
export function also(condition: unknown, ...rules: Rules): Rules {
  return condition ? rules : [];
}

/** That a draw with only one outcome takes a value is inferred, and moves every draw after it. */
export function ifCertain(draws: readonly Draw[]): Rules {
  return draws.some(({ kind, bound }) => kind === 'U' && bound === 1) ? ['RNG-04'] : [];
}

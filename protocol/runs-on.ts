// An implementation may run on settings and game data of its own. To whatever judges it, every request carries them.
import { isRecord } from './records.js';
import type { Hello } from './subject.js';

type Fields = Record<string, unknown>;

const fieldOf = (fields: object, name: string): unknown =>
  Object.hasOwn(fields, name) ? (fields as Fields)[name] : undefined;

/** Field by field, but a list as a whole. */
function layered(base: object, top: object): Fields {
  const laid = Object.entries(base).map(([name, under]) => {
    const over = fieldOf(top, name) ?? under;
    return [name, isRecord(under) && isRecord(over) ? layered(under, over) : over];
  });
  return { ...top, ...Object.fromEntries(laid) };
}

/** A request's numbers may have been rounded for sending. */
function textInFloat32(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => (typeof part === 'number' ? Math.fround(part) : part));
}

/** The request without the overrides that `base` already has. */
export function beyond(base: object, input: object): object {
  const kept = Object.entries(input).flatMap(([name, value]) => {
    const under = fieldOf(base, name);
    if (under === undefined) return [[name, value]];
    if (!isRecord(under) || !isRecord(value))
      return textInFloat32(under) === textInFloat32(value) ? [] : [[name, value]];
    const rest = beyond(under, value);
    return Object.keys(rest).length > 0 ? [[name, rest]] : [];
  });
  return Object.fromEntries(kept);
}

export function isModded({ runsOn = {} }: Pick<Hello, 'runsOn'>): boolean {
  return Object.keys(runsOn).length > 0;
}

/** The request as the implementation runs it, which is what the oracle must be asked. `data.profile` names its own settings. */
export function asRun<Request extends object>(hello: Pick<Hello, 'runsOn'>, input: Request): Request {
  return isModded(hello) && !('profile' in input) ? (layered(hello.runsOn!, input) as Request) : input;
}

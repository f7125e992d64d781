import type { Overrides } from '../../engine/data/game.js';
import { isSameAsFloat32 } from '../../files/game/differences.js';
import { send } from '../../protocol/ask.js';
import type { Input, OperationName } from '../../protocol/operations.js';
import { call } from '../../protocol/oracle.js';
import { asRun, beyond, isModded } from '../../protocol/runs-on.js';
import type { Reply, Subject } from '../../protocol/subject.js';
import { valueAt } from '../judge/values.js';
import { overridesOf, type Mod } from './mod.js';

/**
 * The subject, as one that runs on the mod's data and has only its worlds. Its own data is not sent to it, as an answer
 * would then show only that it can take overrides. With `sendsData`, what it accepts is sent all the same.
 */
export function moddedSubject(subject: Subject, mod: Mod, { sendsData = false } = {}): Subject {
  const { accepts, profile: declared } = subject.hello;
  const profile = mod.profile ?? declared;
  const runsOn = overridesOf({ ...mod, profile });
  const hello = { ...subject.hello, profile, runsOn, worlds: mod.worlds };
  if (!isModded(hello)) return { ...subject, hello };

  const isSent = (part: string): boolean => sendsData && accepts.includes(part);
  const builtIn = Object.fromEntries(Object.entries(runsOn).filter(([part]) => !isSent(part)));
  const sent = Object.keys(runsOn).filter(isSent).map(sentNote);
  return {
    ...subject,
    hello,
    get notes() {
      return [...subject.notes, ...sent];
    },
    call: (op, input) =>
      op === 'data.profile'
        ? profileFrom(subject, input as Input<'data.profile'>, runsOn)
        : send(subject, op as OperationName, beyond(builtIn, asRun(hello, input as object))),
  };
}

function sentNote(part: string): string {
  return `Each request carried that ${part} object, as the subject accepts one. This shows nothing of its own defaults.`;
}

/** A mod may or may not have written its settings into a profile, so its own value stands for the profile's. */
async function profileFrom(subject: Subject, input: Input<'data.profile'>, { settings }: Overrides): Promise<Reply> {
  const reply = await subject.call('data.profile', input);
  const given = valueAt(reply, ['output', 'settings']);
  const stock = call('data.profile', input).settings;
  const restored = Object.entries(settings ?? {})
    .filter(([name, own]) => !(name in (input.settings ?? {})) && isSameAsFloat32(valueAt(given, [name]), own))
    .map(([name]) => [name, valueAt(stock, [name])]);
  return restored.length > 0
    ? { output: { settings: { ...(given as object), ...Object.fromEntries(restored) } } }
    : reply;
}

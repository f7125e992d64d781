import type { WorldName } from '../../engine/data/catalog.js';
import type { Overrides } from '../../engine/data/game.js';
import type { RuleId } from '../../engine/rule-id.js';
import { servedBy, type Adapter } from '../../protocol/adapter.js';
import type { Grade } from '../../language/grades.js';
import { worldNamed } from '../../protocol/named.js';
import { call } from '../../protocol/oracle.js';
import type { Reply, Subject } from '../../protocol/subject.js';
import { readHello } from '../../protocol/wire.js';
import { openBaseline } from '../baseline/file.js';
import { diagnoseInTime } from '../diagnose/time-limit.js';
import { overridesOf } from '../mods/mod.js';
import type { Results } from '../results/schema.js';
import { ruleById } from '../rules/look-up.js';
import { suiteOf } from './check.js';
import { checkSubject } from './run.js';
import { selectionOf } from './selection.js';

/** An adapter as `serve` takes it, and the options of the command `check`. */
export interface CheckOptions extends Omit<Adapter, 'name'>, Overrides {
  name?: string;
  /** The weakest grade that can fail. Default: `documented`. */
  require?: Grade;
  /** The rules that the game breaks on purpose, each with the reason. */
  waivers?: Partial<Record<RuleId, string>>;
  /** The only worlds that it has. */
  worlds?: readonly WorldName[];
  /** Only the cases that match each of these lists. */
  only?: { rule?: RuleId[]; chapter?: string[]; operation?: string[]; case?: string[] };
  /** The path of a baseline. */
  baseline?: string;
  updateBaseline?: boolean;
  /** Fail if any case is unsupported or inconclusive. */
  complete?: boolean;
}

let lastRun: Promise<unknown> = Promise.resolve();

/** Two checks may be given operations that share state, so each waits for the one before. */
export function checkInProcess(options: CheckOptions): Promise<Results> {
  const run = lastRun.then(() => checkNow(options));
  lastRun = run.catch(() => {});
  return run;
}

async function checkNow(options: CheckOptions): Promise<Results> {
  const { require = 'documented', settings, gameData, worlds, waivers = {}, only = {}, complete } = options;
  const subject = subjectOf({ name: 'your operations', ...options });
  const mod = {
    ...{ settings, gameData },
    worlds: worlds?.map((world) => worldNamed(world)),
    waivers: Object.entries(waivers).map(([id, reason]) => ({ rule: ruleById(id).id as RuleId, reason })),
  };
  // The oracle names what is wrong with the data before any case is blamed for it.
  call('plan.waves', { level: 1, ...overridesOf(mod) });
  const baseline = openBaseline('check', options);
  const selection = selectionOf(only);
  const plan = { suite: await suiteOf(selection), mod, require, baseline, complete, onlyRules: selection.rules };
  const { results, evidence } = await checkSubject(subject, plan);
  return diagnoseInTime(results, evidence);
}

/** Requests and replies are copied as JSON, so the verdicts are those that the same adapter would get as a program. */
function subjectOf(adapter: Adapter): Subject {
  const served = servedBy(adapter);
  const hello = readHello(served.hello);
  if (typeof hello === 'string') throw new TypeError(hello);
  const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
  async function answer(op: string, input: unknown): Promise<Reply> {
    try {
      return copy(await served.call(op, copy(input)));
    } catch (error) {
      return { error: { code: 'internal', message: String(error) } };
    }
  }
  // A program answers one request at a time, and operations that share state rely on that.
  let lastCall: Promise<Reply> = Promise.resolve({ output: null });
  return {
    hello,
    notes: [],
    call: (op, input) => (lastCall = lastCall.then(() => answer(op, input))),
    close: async () => {},
  };
}

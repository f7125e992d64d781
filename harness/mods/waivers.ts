import { isModded } from '../../protocol/runs-on.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { Subject } from '../../protocol/subject.js';
import { excusesOf, explainersOf, type TriedWaiver } from '../judge/excuses.js';
import type { CaseResult } from '../results/schema.js';
import { disagrees } from '../results/verdicts.js';
import { ruleById } from '../rules/look-up.js';
import { overridesOf, type Mod, type Waiver } from './mod.js';
import { moddedSubject } from './subject.js';

/** Puts each waived rule's own scenarios to the subject, whatever else the run selects. */
export async function tryWaivers(subject: Subject, waivers: readonly Waiver[] = []): Promise<TriedWaiver[]> {
  if (waivers.length === 0) return [];
  // Cucumber and the misreadings take a while to load.
  const { agrees, engineBehind } = await import('../diagnose/diagnose.js');
  const { runModdedScenarios } = await import('./scenarios.js');
  const scenarios = waivers.flatMap(({ rule }) => ruleById(rule).scenarios);
  const runs = await runModdedScenarios(subject, scenarios, { require: 'assumed' });
  return waivers.map((waiver) => {
    const own = runs.filter((_, index) => scenarios[index]!.rule === waiver.rule);
    const results = own.map(({ result }) => result);
    if (!results.some(disagrees)) return { ...waiver, holds: isBorneOut(results) };
    const engine = engineBehind(
      waiver.rule,
      own.flatMap(({ exchanges }) => exchanges),
    );
    return { ...waiver, explains: engine && ((exchange) => agrees(exchange, engine)) };
  });
}

export function isBorneOut(cases: readonly CaseResult[]): boolean {
  return cases.some(({ verdict }) => verdict === 'passed') && !cases.some(disagrees);
}

/** The subject of a fuzz or an audit. One that accepts the user's overrides is sent them, so it can be tried on any. */
export async function sampledAs(plain: Subject, mod: Mod): Promise<{ subject: Subject; waivers: TriedWaiver[] }> {
  const subject = moddedSubject(plain, mod, { sendsData: isModded({ runsOn: overridesOf(mod) }) });
  return { subject, waivers: await tryWaivers(subject, mod.waivers) };
}

/** A crash is no house rule, so no waiver excuses one. */
export function waive(result: CaseResult, waivers: readonly TriedWaiver[]): CaseResult {
  if (result.verdict === 'errored') return result;
  if (result.verdict === 'waived') return excused(result, []);
  if (disagrees(result)) {
    const excuses = [...excusesOf(waivers, result), ...explainersOfCase(result, waivers)];
    return excuses.length > 0 ? excused(result, excuses) : result;
  }
  const [blocker] = result.blockedBy ? excusesOf(waivers, { rule: result.blockedBy }) : [];
  if (blocker) return { ...result, verdict: 'waived', message: `it cannot be told apart from the waived ${blocker}` };
  const rules = (result.rules ?? [result.rule]).filter((id) => !waivers.some(({ rule }) => rule === id));
  if (rules.length === 0) return { ...result, verdict: 'waived', message: 'its rule is set aside' };
  return result.rules ? { ...result, rule: rules[0]!, rules } : result;
}

/** A finding carries its answer. A scenario has others beside the one that it carries, and has been dealt with. */
function explainersOfCase({ kind, exchange }: CaseResult, waivers: readonly TriedWaiver[]): string[] {
  if (kind === 'scenario' || exchange?.actual === undefined) return [];
  const { op, input, actual: output } = exchange;
  return explainersOf(waivers, { op, input, answer: { kind: 'output', output } } as Exchange);
}

function excused(result: CaseResult, excuses: readonly string[]): CaseResult {
  const waivedBy = [...new Set([...(result.waivedBy ?? []), ...excuses])];
  const message = `a difference follows from the waived ${waivedBy.join(', ')}`;
  return { ...result, verdict: 'waived', waivedBy, message, exchange: undefined, again: undefined };
}

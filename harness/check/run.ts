import { closeAndComplain, type Subject } from '../../protocol/subject.js';
import type { Evidence } from '../diagnose/diagnose.js';
import type { Mod } from '../mods/mod.js';
import { moddedSubject } from '../mods/subject.js';
import { tryWaivers } from '../mods/waivers.js';
import type { Run } from '../results/results.js';
import type { Results } from '../results/schema.js';
import { settle, type Terms } from '../results/settle.js';
import { runSuite, type CheckOptions, type Suite } from './check.js';

export interface CheckPlan
  extends
    Omit<CheckOptions, 'waivers'>,
    Pick<Terms, 'baseline' | 'complete'>,
    Pick<Run, 'onlyRules' | 'ownRules' | 'notes'> {
  suite: Suite;
  mod: Mod;
  /** The subject is the reference engine, which has no data of its own and must be sent the mod's. */
  isReference?: boolean;
  interrupted?: AbortSignal;
}

/** A whole check, which closes the subject. The results have yet to be diagnosed. */
export async function checkSubject(plain: Subject, plan: CheckPlan): Promise<{ results: Results; evidence: Evidence }> {
  const { suite, mod, require, onlyRules, ownRules, notes = [], baseline, complete } = plan;
  const subject = moddedSubject(plain, mod, { sendsData: plan.isReference });
  const waivers = await tryWaivers(subject, mod.waivers);
  const { cases, evidence } = await runSuite(subject, suite, { ...plan, waivers });
  const complaints = await closeAndComplain(subject);
  const results = settle(
    {
      ...{
        command: 'check',
        subject: subject.hello,
        require,
        cases,
        evidence,
        waivers,
        complaints,
        onlyRules,
        ownRules,
      },
      notes: [...notes, ...subject.notes],
      interrupted: plan.interrupted?.aborted,
    },
    { baseline, complete, wasLeftOut: suite.wasLeftOut, isOwnSuite: suite.isOwn },
  );
  return { results, evidence };
}

import { groups } from 'd3-array';
import { isDeepStrictEqual } from 'node:util';
import type { Overrides } from '../engine/data/game.js';
import type { RuleId } from '../engine/rule-id.js';
import { STDIN } from '../files/play-log/source.js';
import { auditFiles, type Audit } from '../harness/audit/files.js';
import { LogAudit } from '../harness/logs/audit.js';
import { findingsOf } from '../harness/logs/inspect.js';
import { judgeFiles } from '../harness/mods/files.js';
import { overridesOf } from '../harness/mods/mod.js';
import type { Run } from '../harness/results/results.js';
import type { CaseResult } from '../harness/results/schema.js';
import { disagrees } from '../harness/results/verdicts.js';
import { plural } from '../language/text.js';
import { interruptibly } from './interruption.js';
import type { Extras, JudgingOptions } from './judging.js';
import { readLogsOrLevels } from './logs-or-levels.js';
import type { LogOptions } from './options/log.js';
import { modOf, soleWorld, type ModOptions } from './options/mod.js';

type Options = ModOptions & LogOptions & JudgingOptions;
type Audited = { run: Run; extras: Extras };

/** Audits play logs and level files. A game that is piped in may never end, and what it has printed would be lost. */
export function auditOfFiles(files: string[], options: Options): Promise<Audited> {
  return files.includes(STDIN)
    ? interruptibly((signal) => auditUntil(signal, files, options))
    : auditUntil(undefined, files, options);
}

async function auditUntil(interrupted: AbortSignal | undefined, files: string[], options: Options): Promise<Audited> {
  const { require = 'documented' } = options;
  const mod = modOf(options);
  const own = overridesOf(mod);
  const logs = new LogAudit(own, mod.waivers);
  const { levels, notes } = await readLogsOrLevels(
    files,
    { ...options, world: soleWorld(mod), interrupted },
    (logged) => logs.add(logged),
  );
  const audit = logs.count > 0 ? logs.finish(levels, require) : undefined;
  const judge = (overrides: Overrides): Audit => {
    if (!audit) return auditFiles(levels, overrides, require, mod.waivers);
    if (isDeepStrictEqual(overrides, own)) return audit;
    // A few levels cannot show that other data would mend a distribution.
    const { cases } = logs.retriedOn(overrides).finish(levels, require);
    return { notes: [], cases: [...cases, ...audit.cases.filter(({ distribution }) => distribution)] };
  };

  const where = files.length > 1 ? plural(files.length, 'file') : files[0] === STDIN ? 'stdin' : files[0];
  const judged = judgeFiles(`${plural(logs.count + levels.length, 'level')} in ${where}`, mod, judge);
  const found: Run = {
    command: 'audit',
    require,
    ...judged,
    notes: [...notes, ...judged.notes],
    interrupted: interrupted?.aborted,
  };
  if (!audit || !found.cases.some(disagrees)) return { run: found, extras: {} };

  const { diagnoseLog } = await import('../harness/logs/suspects.js');
  const { inTime } = await import('../harness/diagnose/time-limit.js');
  const { suspects, ...diagnosed } = inTime<ReturnType<typeof diagnoseLog> & Partial<Run>>(
    () => diagnoseLog(logs.faulty, found.cases, mod.waivers),
    (note) => ({ cases: found.cases, suspects: [], notes: [...found.notes!, note] }),
  );
  const plays = options.report === undefined ? undefined : await playsOf(logs, diagnosed.cases);
  return { run: { ...found, ...diagnosed }, extras: { suspects, plays } };
}

/** For each broken rule, the user's own battle, opened at the first line that breaks it. */
async function playsOf({ faulty }: LogAudit, cases: readonly CaseResult[]): Promise<Extras['plays']> {
  const { depictPlay } = await import('./report/depict-play.js');
  const firsts = groups(
    cases.filter((result) => disagrees(result) && result.line),
    ({ rule }) => rule,
  ).map(([, [first]]) => first!);
  return new Map(
    firsts.flatMap(({ id, rule, file, line, expected }) =>
      faulty.flatMap((inspected) => {
        const finding = findingsOf(inspected).find((each) => each.line === line && each.expected === expected);
        return finding && inspected.logged.file === file
          ? [[id, depictPlay(inspected.play, { ...finding, rule: rule as RuleId })] as const]
          : [];
      }),
    ),
  );
}

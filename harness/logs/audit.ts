import { gameWith, type Overrides } from '../../engine/data/game.js';
import { isBossLevel, LAST_LEVEL } from '../../engine/generation/plan.js';
import type { RuleId } from '../../engine/rule-id.js';
import type { LevelInFile } from '../../files/game/shown-level.js';
import { DEFAULT_FRAME, type LoggedLevel } from '../../files/play-log/read.js';
import { Remarks } from '../../files/play-log/remarks.js';
import type { Grade } from '../../language/grades.js';
import { enterFiles, type Audit } from '../audit/files.js';
import { Ledger } from '../audit/ledger.js';
import { enterLevel, nameOf } from '../audit/level-audit.js';
import { AUDIT } from '../audit/terms.js';
import { PLAY_DISTRIBUTIONS } from '../chapters/battle/distributions.js';
import { LEVEL_DISTRIBUTIONS } from '../chapters/distributions.js';
import { excusesOf } from '../judge/excuses.js';
import type { Rules } from '../judge/field.js';
import { noteLeftOut } from '../judge/statistics/survey.js';
import { FALSE_ACCUSATION_BOUND, surveyCases, type Terms } from '../judge/statistics/verdicts.js';
import { sum } from '../judge/values.js';
import type { Waiver } from '../mods/mod.js';
import type { Run } from '../results/results.js';
import { Gaps } from './gaps.js';
import { findingsOf, inspectLogged, type InspectedLog } from './inspect.js';
import type { Data } from './play.js';
import { Samples } from './samples.js';

/** One mistake can spoil every level of a long log. */
export const MOST_FINDINGS_TRIED = 60;
const MOST_EVENTS_KEPT = 200_000;
const SPENDING: Rules = ['ROSTER-04', 'ROSTER-05'];
const BOOSTS: Rules = ['PLAN-07', 'PLAN-08'];
const FEWEST_MISSPENT = 3;

const TERMS: Terms = {
  ...AUDIT,
  significance: FALSE_ACCUSATION_BOUND / (LEVEL_DISTRIBUTIONS.length + PLAY_DISTRIBUTIONS.length),
};

/** Could the game have played these levels, and this often? It takes them one at a time, and keeps little of each. */
export class LogAudit {
  count = 0;
  /** The levels with each rule's first findings. */
  readonly faulty: (InspectedLog & { logged: LoggedLevel })[] = [];
  readonly #findingCounts = new Map<RuleId, number>();
  readonly #data: Data;
  readonly #ledger: Ledger;
  readonly #samples = new Samples();
  readonly #gaps = new Gaps();
  readonly #remarks = new Remarks();

  constructor(
    overrides: Overrides,
    private readonly waivers?: readonly Waiver[],
  ) {
    this.#ledger = new Ledger(waivers);
    this.#data = { game: gameWith(overrides), gameData: overrides.gameData };
  }

  add(logged: LoggedLevel): void {
    this.count++;
    const { file, line, level: number = 0 } = logged;
    if (number >= 1 && number <= LAST_LEVEL && isBossLevel(this.#data.game.settings, number))
      return this.#remarks.add(logged, 'a Boss level is outside the oracle, and was passed over');

    const inspected = inspectLogged(logged, this.#data);
    const { play, seen, level, isAstray } = inspected;
    this.#keepIfFaulty(logged, inspected);
    this.#gaps.add(logged, play);
    this.#remarkOn(logged, inspected);
    const source = { name: nameOf(logged), file, line };
    this.#ledger.add(seen, source);
    const sample = level && enterLevel(this.#ledger, level.exhibit, level, source);
    if (!isAstray) this.#samples.add(play, sample);
  }

  #keepIfFaulty(logged: LoggedLevel, inspected: InspectedLog): void {
    const counts = this.#findingCounts;
    const rules = findingsOf(inspected).map(({ rule }) => rule);
    const isWanted = rules.some((rule) => (counts.get(rule) ?? 0) < MOST_FINDINGS_TRIED);
    if (isWanted && sum(this.faulty.map(({ play }) => play.entries.length)) < MOST_EVENTS_KEPT)
      this.faulty.push({ ...inspected, logged });
    for (const rule of rules) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  }

  #remarkOn({ file, line, frame, hasZero }: LoggedLevel, { play, seen }: InspectedLog): void {
    const remark = (text: string, at = line): void => this.#remarks.add({ file, line: at }, text);
    const [stray] = play.isJoinedLate || !play.logs('created') ? [] : play.strays;
    if (stray)
      remark(
        `"${stray.event}" names a zombie that no "created" does, so that event counts as not logged in its level`,
        stray.line,
      );
    const late = seen.findings.find(({ rule }) => rule === 'SPAWN-01');
    if (late)
      remark('if another zombie made this one, as a Gargantuar throws its Imp, mark it "summoned": true', late.line);
    if (!hasZero) remark('no "level" line comes before this event, so the opening countdown was not checked');
    if (frame === undefined && seen.findings.some(({ aspect }) => aspect === 'timing'))
      remark(
        `no frame was taken to be longer than ${DEFAULT_FRAME} s; if one can be, give "frame" on this line, or --frame`,
      );
  }

  /** A log shows no budgets, so another multiplier appears only as waves that spent wrongly. */
  #boostNotes(): string[] {
    const misspent = this.faulty
      .flatMap(findingsOf)
      .filter((finding) => SPENDING.includes(finding.rule) && excusesOf(this.waivers ?? [], finding).length === 0);
    const areLarge = misspent.every(({ restsOn }) => restsOn?.some((rule) => BOOSTS.includes(rule)));
    return misspent.length >= FEWEST_MISSPENT && areLarge
      ? [`Only flag waves and final waves spent wrongly, so look at their multiplier first: ${BOOSTS.join(', ')}.`]
      : [];
  }

  /** The levels that first broke each rule, on other data. The rest of the log is gone by now. */
  retriedOn(overrides: Overrides): LogAudit {
    const audit = new LogAudit(overrides, this.waivers);
    for (const { logged } of this.faulty) audit.add(logged);
    return audit;
  }

  /** Level files that were given beside the logs are judged with them. */
  finish(found: readonly LevelInFile[], require: Grade): Audit & Pick<Run, 'logNext'> {
    const ledger = this.#ledger;
    const { samples, notes } = enterFiles(ledger, found, this.#data.game);
    const { levels, plays } = this.#samples.surveys(samples, notes);
    noteLeftOut(levels, ledger.rules(), 'no level shows it');
    const broken = ledger.brokenRules();
    const judged = [
      ...ledger.cases(require, { eachSample: false }),
      ...surveyCases(levels, broken, require, TERMS),
      ...surveyCases(plays, broken, require, TERMS),
    ];
    const { cases, notes: advice, logNext } = this.#gaps.fill(judged, require);
    return {
      cases,
      notes: [...this.#boostNotes(), ...advice, ...this.#remarks.notes(), ...notes, ...ledger.notes()],
      logNext,
    };
  }
}

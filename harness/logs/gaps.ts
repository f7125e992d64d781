// Which rules a log could not show, and what it would take.
import type { EventKind } from '../../engine/battle/events.js';
import type { LoggedLevel } from '../../files/play-log/read.js';
import { plural } from '../../language/text.js';
import { isRequired, type Grade } from '../../language/grades.js';
import type { Play } from '../judge/play/play.js';
import { anyOf } from '../judge/values.js';
import type { CaseResult, Results } from '../results/schema.js';
import { readRules } from '../rules/registry.js';
import { NEEDS, type Needs } from './needs.js';

const ASKED = [...new Set(NEEDS.flatMap(({ needs }) => needs.flatMap((need) => need.split('|'))))];
const ALL_OF = new Intl.ListFormat('en-GB');
const kindOf = (need: string): string => need.split('.')[0]!;

function describe(need: string): string {
  const [kind, field] = need.split('.');
  return field ? `"${field}" in "${kind}"` : `the event "${kind}"`;
}

export class Gaps {
  readonly #lacking = new Set([...ASKED, ...ASKED.map(kindOf)]);
  readonly #worlds = new Set<string | undefined>();

  add(logged: LoggedLevel, play: Play): void {
    this.#worlds.add(play.world);
    this.#lacking.delete('level');
    for (const need of this.#lacking) {
      const [kind, field] = need.split('.') as [EventKind | 'level', string?];
      const events: readonly object[] = kind === 'level' ? [logged] : play.all(kind);
      const hasField = (event: object): boolean => (event as Record<string, unknown>)[field!] !== undefined;
      // A kind that is declared and never happens is taken to have all its fields.
      const isShown =
        field && events.length > 0
          ? events.some(hasField)
          : play.logs(kind as EventKind) && !(field && logged.occurring.has(kind));
      if (isShown) this.#lacking.delete(need);
    }
  }

  /** Asking for an event asks for its fields too. Of several that would do, a field of a logged event is the least work. */
  #missing({ needs }: Needs): string[] {
    const unmet = needs
      .map((need) => need.split('|'))
      .filter((options) => options.every((option) => this.#lacking.has(option)));
    return [
      ...new Set(
        unmet.map((options) => options.find((option) => !this.#lacking.has(kindOf(option))) ?? kindOf(options[0]!)),
      ),
    ];
  }

  /** The cases, with one more for each rule that was not judged in full, and what to log next. */
  fill(
    judged: readonly CaseResult[],
    require: Grade,
  ): { cases: CaseResult[]; notes: string[]; logNext: NonNullable<Results['logNext']> } {
    const settled = new Set(judged.filter(({ verdict }) => verdict === 'failed').map(({ rule }) => rule));
    const known = new Set(judged.map(({ rule }) => rule));
    const reasons = new Map<string, string>();
    const gains = new Map<string, number>();
    for (const group of NEEDS) {
      const missing = this.#missing(group);
      const isElsewhere = group.worlds?.every((world) => !this.#worlds.has(world)) && !this.#worlds.has(undefined);
      for (const rule of group.rules.filter((id) => !settled.has(id))) {
        if (isElsewhere && !known.has(rule)) reasons.set(rule, `needs a level of ${anyOf(group.worlds!)}`);
        else if (missing.length > 0) reasons.set(rule, `needs ${ALL_OF.format(missing.map(describe))}`);
        else if (!known.has(rule)) reasons.set(rule, 'nothing that was logged put it to the test');
        if (!isElsewhere && missing.length === 1) gains.set(missing[0]!, (gains.get(missing[0]!) ?? 0) + 1);
      }
    }

    const gaps = [...reasons].map(([rule, message]): CaseResult => {
      return {
        id: `audit.${rule}.not-logged`,
        kind: 'audit',
        rule,
        grade: 'documented',
        verdict: 'unsupported',
        title: 'Not checked, or only in part',
        message,
      };
    });
    const logNext = [...gains].map(([need, rules]) => ({ need, rules })).sort((a, b) => b.rules - a.rules);
    const beyond = readRules().filter(
      ({ id, grade }) => isRequired(grade, require) && !known.has(id) && !reasons.has(id),
    );
    return {
      cases: [...judged.filter((result) => !(reasons.has(result.rule) && result.verdict === 'unsupported')), ...gaps],
      notes: [
        ...adviceOf(logNext),
        `No log can show ${beyond.length} more rules, such as the generator's. \`check\` judges them through an adapter.`,
      ],
      logNext,
    };
  }
}

function adviceOf([best, ...others]: NonNullable<Results['logNext']>): string[] {
  if (!best) return [];
  const next = others.slice(0, 2).map(({ need, rules }) => `${describe(need)} (${rules})`);
  const gain = plural(best.rules, 'more rule');
  return [
    `Log next: ${describe(best.need)} would let ${gain} be judged in full.${next.length > 0 ? ` Then ${next.join(' and ')}.` : ''}`,
  ];
}

import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Results } from '../../harness/results/schema.js';
import { RULE_WORDS } from '../../language/rule-words.js';
import { plural } from '../../language/text.js';
import { ENGLISH as PICTURES } from '../pictures/words.js';
import { whatItExcuses, type Waiver } from '../waivers.js';

/**
 * Every word of a report's own. A function fills in values, and `{name}` stands for a link or for code, or is filled by
 * the page's script. The pictures have a table of their own. Rules and findings bring their text with them.
 */
export const ENGLISH = {
  comma: ', ',
  labelled: (label: string, text: string): string => `${label}: ${text}`,
  more: (count: number): string => `… and ${count} more, in results.json`,
  footer: (version: string): string =>
    `pvz2-oracle ${version}. The reference engine is a reconstruction from a published analysis, not the game.`,

  sections: { name: 'Sections', rules: 'Rules', map: 'Map', all: 'The rules' },
  verdicts: {
    passed: 'passed',
    failed: 'failed',
    errored: 'errored',
    advisory: 'advisory',
    partial: 'partial',
    unsupported: 'unsupported',
    inconclusive: 'inconclusive',
    waived: 'waived',
    'not-run': 'not run',
  },
  counted: (count: number, verdict: string): string => `${count} ${verdict}`,
  about: RULE_WORDS.en,
  pictures: PICTURES,
  grades: RULE_WORDS.en.grades,
  gradeMeanings: {
    documented: 'stated by the published analysis',
    inferred: 'taken from weaker evidence',
    assumed: 'no evidence settles it',
    own: 'stated by your own scenarios',
  },
  copy: { name: 'Copy', done: 'Copied', command: 'Copy the command', request: 'Copy the request' },

  hero: {
    finding: ({ headline }: Results): string => headline.split(': ')[0]!,
    lead: ({ headline }: Results): string => headline.split(': ').slice(1).join(': '),
    advisories: (rules: number): string => `with advisories on ${plural(rules, 'rule')}`,
    case: (count: number): string => plural(count, 'case'),
    input: (count: number): string => plural(count, 'input'),
    baselined: (count: number): string => ` (${count} known to the baseline)`,
    judgedAt: 'Judged at {flag}.',
  },

  fixes: {
    heading: 'Fix first',
    advisories: 'Advisories',
    whatAdvisoriesAre: (require: string): string =>
      `Here your answers differ from ours, but only in what rests on evidence weaker than ${require}. ` +
      'They do not fail the run, as the game itself may differ from us there. Each may still be a mistake.',
    error: 'An error left {operations} unanswered',
    errorReach: 'It stopped cases of {rules}, and says nothing about the rules.',
    neverRun: (cases: number): string => `The adapter was given up, so ${plural(cases, 'later case')} never ran.`,
    explains: 'The same mistake explains {rules}.',
    followsFrom: (rule: string): string => `The mistake in ${rule} explains this too.`,
    values: (expected: string, actual: string): string => `expected ${expected}, got ${actual}`,
    then: 'Then {rules}.',
    again: 'Again',
    notes: 'Notes',
  },

  waivers: {
    heading: 'Waivers',
    meaning: 'These rules are set aside, with the differences that follow from them. They never count as passed.',
    excuses: (waiver: Waiver): string => `${whatItExcuses(waiver)}.`,
  },

  operations: {
    next: 'Implement next',
    core: (count: number): string => `A remake should offer the core operations. This run lacked ${count} of them:`,
    coreIsWhole: 'No core operation is missing from this run.',
    probes: (count: number): string => plural(count, 'optional probe'),
    alsoMissing: 'Not offered: {probes}.',
    rules: (count: number): string => plural(count, 'rule'),
    heading: 'Missing operations',
    coreHeading: 'Core',
    probeHeading: 'Optional probes',
    whatProbesAre: 'A probe isolates one step of a core operation. Offer one to narrow a failure down.',
    manual: "The package's docs/operations.md describes every field.",
    fields: 'Takes {input}. Gives {output}.',
    nothing: 'nothing',
    judges: 'Its cases judge {rules}.',
  },

  distributions: {
    heading: (count: number): string => `How often: ${plural(count, 'distribution')}`,
    key: 'Each line gives one outcome: the furthest from its share if the test failed, or else the most tried. Open a line for the rest.',
    samples: (count: number): string => plural(count, 'sample'),
    rule: 'Read {rule}.',
  },

  browsing: {
    search: 'Search the rules',
    placeholder: 'Search the rules (/)',
    verdict: 'Verdict',
    grade: 'Grade',
    map: 'Map of the rules',
    script: {
      count: '{shown} of {all} rules',
      nothing: 'No rule matches “{query}”. Try fewer words, or an ID such as KING-01.',
      filteredOut: 'The chosen verdicts and grades hide every match.',
      openAll: 'Open all',
      closeAll: 'Close all',
    },
  },

  rule: {
    link: (id: string): string => `Link to ${id}`,
    unshown: (count: number): string => `And ${plural(count, 'more case')}, in results.json`,
    scenarios: 'Scenarios',
    table: 'Table',
    inThisRun: 'In this run',
    kinds: {
      scenario: (count: number): string => plural(count, 'scenario'),
      golden: (count: number): string => plural(count, 'golden case'),
      forced: (count: number): string => plural(count, 'forced check'),
      fuzz: (count: number): string => plural(count, 'fuzz case'),
      audit: (count: number): string => plural(count, 'audit check'),
    },
  },

  case: {
    expected: 'Expected',
    actual: 'Got',
    baselined: 'known to the baseline',
    where: 'The difference that counts: {where}.',
    decidedBy: (draw: string): string => `Decided by ${draw}.`,
    restsOn: (rules: string): string => `Its grade rests on ${rules}.`,
    earlier: (difference: string): string => `An earlier one may be the cause: ${difference}.`,
    draws: 'Draws',
    notReported: 'not reported',
    stderr: 'The end of its stderr',
    request: 'The request to {operation}',
    smallest: 'The smallest input found, to {operation}',
    requestIsCut: 'It is cut short here. results.json has all of it.',
    replies: 'Both replies, at their first difference',
    noOutput: 'no output',
  },

  examples: {
    link: 'Examples',
    heading: 'The rules at work',
    origin: 'These come from the reference engine, not from what was judged.',
  },

  coverage: {
    heading: 'Coverage',
    inTheSuite: 'In the suite',
    cases: (scenarios: number, golden: number): string =>
      `${plural(scenarios, 'scenario')} and ${plural(golden, 'golden case')}`,
    caught: 'The misreading {name} is caught',
    notCaught: 'The misreading {name} is NOT caught',
    implementedBy: 'Implemented by {name}, {place}',
    suite: 'Of the rules, by the suite',
    engine: 'Of the engine, by the features alone',
    lines: 'Line by line',
    byRule: 'Rule by rule',
    columns: ['Rule', 'Scenarios', 'Golden cases', 'Misreadings caught', 'Implemented by'],
    share: (covered: number, total: number): string => `${covered} of ${total}`,
  },
};

export type PageWords = typeof ENGLISH;

export const Wording = createContext(ENGLISH);

export const useWords = (): PageWords => useContext(Wording);

import type { Answer } from './ask.js';
import type { Grade } from '../language/grades.js';
import type { OperationName } from './operations.js';
import type { Subject } from './subject.js';

export interface Exchange {
  op: OperationName;
  input: object;
  answer: Answer;
}

export type Outcome =
  | { verdict: 'passed' }
  | { verdict: 'failed' | 'advisory'; expected: string; actual: string }
  | { verdict: 'errored' | 'unsupported'; message: string; stderr?: string; notRun?: boolean };

export interface Ending {
  outcome: Outcome;
  exchanges: Exchange[];
  /** Answers that had to be the same were not. */
  triesDisagree: boolean;
}

/** Whoever runs the features: it supplies the subject, and hears how each scenario ended. */
export interface ScenarioHost {
  subject: Subject;
  require: Grade;
  finished?(scenario: { uri: string; line: number } & Ending): void;
  /** In place of `finished`, when the scenario or one of our steps is at fault. It says nothing of the subject. */
  broken?(scenario: { uri: string; line: number; fault: string }): void;
}

const SEAM = Symbol.for('pvz2-oracle scenario seam');

/**
 * Cucumber clones its world parameters, so the harness leaves the subject here for the steps to find. It is global, as a
 * test runner may give the harness another copy of this module than Cucumber gives the steps.
 */
export const scenarioSeam = ((globalThis as { [SEAM]?: { host?: ScenarioHost } })[SEAM] ??= {});

import type { Answer } from './ask.js';
import type { Grade } from './grades.js';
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

/** Whoever runs the features: it supplies the subject, and hears how each scenario ended. */
export interface ScenarioHost {
  subject: Subject;
  require: Grade;
  finished?(scenario: { uri: string; line: number; outcome: Outcome; exchanges: Exchange[] }): void;
  /** In place of `finished`, when the scenario or one of our steps is at fault. It says nothing of the subject. */
  broken?(scenario: { uri: string; line: number; fault: string }): void;
}

/** Cucumber clones its world parameters, so the harness leaves the subject here for the steps to find. */
export const scenarioSeam: { host?: ScenarioHost } = {};

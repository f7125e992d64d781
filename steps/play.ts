// Plays a scenario that has already been parsed. Starting Cucumber would take longer than the whole of a short check.
import type { Grade } from '../language/grades.js';
import type { ScenarioHost } from '../protocol/scenario-host.js';
import { readingsOf } from './sentences.js';
import { faultInEnding, perform, tellHost } from './support/perform.js';
import { Scenario } from './support/scenario.js';
import { takesTable } from './support/step.js';
import type { Table } from './support/tables.js';

interface Written {
  grade: Grade;
  file: string;
  line: number;
  /** Each text begins with a keyword. */
  steps: readonly { text: string; table?: Table }[];
}

export async function play({ grade, file, line, steps }: Written, host: ScenarioHost): Promise<void> {
  const scenario = new Scenario(grade, host);
  await performAll(scenario, steps);
  tellHost(scenario, { uri: file, line });
}

async function performAll(scenario: Scenario, steps: Written['steps']): Promise<void> {
  for (const { text, table } of steps) {
    const line = text.slice(text.indexOf(' ') + 1);
    const [reading, rival] = readingsOf(line);
    if (!reading || rival) scenario.fault = `${rival ? 'more than one' : 'no'} step reads "${line}"`;
    else if (takesTable(reading.sentence) && !table) scenario.fault = `"${line}" could not be run: it needs a table`;
    else await perform(scenario, reading.sentence, reading.words, table);
    if (scenario.fault || scenario.outcome.verdict !== 'passed') return;
  }
  scenario.fault = faultInEnding(scenario);
}

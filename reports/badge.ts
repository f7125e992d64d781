import type { Results } from '../harness/results/schema.js';
import { countOf } from './tally.js';

/** For shields.io's endpoint badge. Bright green is kept for a run in which every rule holds. */
export function badgeOf({ command, conclusion, rules, waivers }: Results): object {
  const held = countOf(rules, 'passed');
  const failed = countOf(rules, 'failed');
  const score = `${held}/${rules.length} rules${waivers ? `, ${waivers.length} waived` : ''}`;
  const [message, color] = {
    'not-judged': ['not judged', 'lightgrey'],
    'does-not-conform': [`failing, ${score}`, 'red'],
    conforms:
      failed > 0
        ? [`${score}, ${failed} known to fail`, 'yellow']
        : [score, held < rules.length || waivers ? 'yellowgreen' : 'brightgreen'],
  }[conclusion];
  return { schemaVersion: 1, label: command === 'check' ? 'pvz2-oracle' : `pvz2-oracle ${command}`, message, color };
}

// Draws the type of a rule's ID from the features, so that citing one that does not exist breaks the build.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../protocol/package.js';

export const RULE_ID_FILE = join(PACKAGE_ROOT, 'engine', 'rule-id.ts');

export function ruleIdModule(): string {
  const folder = join(PACKAGE_ROOT, 'features');
  const ids = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.feature'))
    .flatMap((path) => readFileSync(join(folder, path), 'utf8').match(/(?<=@)[A-Z]+-\d+/g) ?? [])
    .sort();
  const lines = [...new Set(ids.map((id) => id.split('-')[0]))].map((prefix) => {
    const numbers = ids.flatMap((id) => (id.startsWith(`${prefix}-`) ? `'${id.split('-')[1]}'` : []));
    return `  | \`${prefix}-\${${numbers.join(' | ')}}\``;
  });
  return `// Written by \`npm run docs\` from the features.\n// prettier-ignore\nexport type RuleId =\n${lines.join('\n')};\n`;
}

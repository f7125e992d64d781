// Writes the parsed features and the patterns of their sentences into the build.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseChapters } from '../harness/rules/parse.js';
import { builtFile } from '../protocol/package.js';
import { compilePatterns } from '../steps/patterns.js';

for (const [name, value] of Object.entries({ chapters: parseChapters(), patterns: compilePatterns() })) {
  mkdirSync(dirname(builtFile(name)), { recursive: true });
  writeFileSync(builtFile(name), JSON.stringify(value));
}

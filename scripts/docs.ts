// Rewrites the pages of the manual that are drawn from the code.
import { join } from 'node:path';
import { CONFIG_SCHEMA, CONFIG_SCHEMA_FILE } from '../cli/options/config-schema.js';
import { writeWhole } from '../files/write.js';
import { PACKAGE_ROOT } from '../protocol/package.js';
import { commandsPage } from './commands-page.js';
import { glossaryPage } from './glossary-page.js';
import { operationsPage } from './operations-page.js';
import { RULE_ID_FILE, ruleIdModule } from './rule-ids.js';
import { stepsPage } from './steps-page.js';

writeWhole(RULE_ID_FILE, ruleIdModule());
writeWhole(join(PACKAGE_ROOT, 'docs', 'operations.md'), operationsPage());
writeWhole(join(PACKAGE_ROOT, 'docs', 'steps.md'), stepsPage());
writeWhole(join(PACKAGE_ROOT, 'docs', 'commands.md'), await commandsPage());
writeWhole(join(PACKAGE_ROOT, CONFIG_SCHEMA_FILE), `${JSON.stringify(CONFIG_SCHEMA, null, 2)}\n`);
writeWhole(join(PACKAGE_ROOT, 'docs', 'glossary.md'), glossaryPage());

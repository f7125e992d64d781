import { Argument, type Command } from 'commander';
import { gameWith } from '../../engine/data/game.js';
import { ResultsSchema } from '../../harness/results/schema.js';
import { OPERATION_NAMES, schemaOf } from '../../protocol/compiled.js';
import { withExamples } from '../help.js';
import { CONFIG_SCHEMA } from '../options/config-schema.js';
import { overridesFrom, withDataOptions, type DataOptions } from '../options/data.js';
import { printJson } from '../terminal.js';

const PARTS = ['worlds', 'portalFamilies', 'zombies', 'settings', 'schemas', 'resultsSchema', 'configSchema'] as const;

export function define(command: Command): void {
  command
    .description("print the game's data, the default settings and the schemas as JSON")
    .addArgument(new Argument('[part]', 'one part alone (default: all)').choices(PARTS))
    .action(printCatalog);
  withDataOptions(command);
  withExamples(command, '> catalog.json', 'settings --profile gameplay', 'schemas');
}

async function printCatalog(part: (typeof PARTS)[number] | undefined, options: DataOptions): Promise<void> {
  const { settings, catalog } = gameWith(await overridesFrom(options));
  const parts = {
    worlds: Object.fromEntries(catalog.worlds),
    portalFamilies: Object.fromEntries(catalog.portalFamilies),
    zombies: Object.fromEntries(catalog.zombies),
    settings,
    schemas: Object.fromEntries(OPERATION_NAMES.map((op) => [op, schemaOf(op)])),
    resultsSchema: ResultsSchema,
    configSchema: CONFIG_SCHEMA,
  };
  printJson(part ? parts[part] : { format: 'pvz2-oracle-catalog', version: 1, ...parts });
}

import type { Command } from 'commander';
import { GOLDEN_FOLDER } from '../../harness/golden/bundled.js';
import { exportGolden } from '../../harness/golden/export.js';
import { applyUpdate, planUpdate } from '../../harness/golden/update.js';
import { plural } from '../../language/text.js';
import { withExamples } from '../help.js';
import { oneLine, print } from '../terminal.js';

export function define(command: Command): void {
  command.description('update or export the golden traces');
  command
    .command('update')
    .description("write the reference engine's answers into the traces, and report what changed")
    .argument('[path]', "a trace file, or a folder of them (default: the package's own)")
    .option('--dry-run', 'write nothing, and exit 1 if anything would change')
    .addHelpText('after', '\nExample:\n  pvz2-oracle golden update --dry-run')
    .action(update);
  command
    .command('export')
    .description('copy the traces and their schemas into a folder')
    .argument('<dir>', 'the folder, which is made if it is missing')
    .addHelpText('after', '\nExample:\n  pvz2-oracle golden export traces')
    .action((folder: string) => print([oneLine(`Wrote ${plural(exportGolden(folder), 'file')} to ${folder}.`)]));
  withExamples(command, 'export traces', 'update');
}

function update(path: string | undefined, { dryRun }: { dryRun?: boolean }): void {
  const planned = planUpdate(path ?? GOLDEN_FOLDER);
  const { cases, changes } = planned;
  if (!dryRun) applyUpdate(planned);
  else if (changes.length > 0) process.exitCode = 1;
  print([
    ...changes.map(oneLine),
    `${changes.length} of ${plural(cases, 'case')} ${dryRun ? 'would change' : 'changed'}.`,
  ]);
}

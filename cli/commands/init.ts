import { Argument, type Command } from 'commander';
import { join } from 'node:path';
import { writeAllOrNothing } from '../../files/write.js';
import { withExamples } from '../help.js';
import { nextSteps } from '../init/next-steps.js';
import { config, STARTERS, template, WORKFLOW, workflow } from '../init/starters.js';
import { CONFIG_FILE } from '../options/config-schema.js';
import { oneLine, print } from '../terminal.js';

export function define(command: Command): void {
  command
    .description('start an adapter or a logger for your game, a pvz2-oracle.json and a GitHub Actions workflow')
    .addArgument(
      new Argument('<language>', 'godot gets a logger, csharp both, and the rest an adapter').choices(
        Object.keys(STARTERS),
      ),
    )
    .argument('[dir]', "the top of your project's repository", '.')
    .action((language: string, folder: string) => {
      const starter = STARTERS[language]!;
      const names = [starter.logger ?? [], starter.adapter?.files ?? []].flat();
      const files = new Map(names.map((name) => [join(folder, name), template(language, name)]));
      files.set(join(folder, CONFIG_FILE), config(starter));
      files.set(join(folder, WORKFLOW), workflow(language, starter));
      writeAllOrNothing(files);
      print([...[...files.keys()].map((path) => `Wrote ${oneLine(path)}`), '', ...nextSteps(starter, folder)]);
    });
  withExamples(command, 'godot', 'python', 'cpp my-remake');
}

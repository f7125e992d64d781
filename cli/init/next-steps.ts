import { join } from 'node:path';
import { PACKAGE, PACKAGE_ROOT } from '../../protocol/package.js';
import { commandLine } from '../command-line.js';
import { CONFIG_FILE } from '../options/config-schema.js';
import { oneLine } from '../terminal.js';
import { TARBALL, WORKFLOW, type Adapter, type Starter } from './starters.js';

export function nextSteps({ logger, adapter }: Starter, folder: string): string[] {
  const steps = [
    [
      `Add ${TARBALL}, which \`npm pack\` makes in a checkout of the oracle. The workflow installs it,`,
      `as the oracle is not on npm. To use a git URL instead, change ORACLE in ${WORKFLOW}.`,
    ],
    ...(logger ? loggerSteps(logger) : []),
    ...(adapter ? adapterSteps(adapter) : []),
  ];
  return [
    `Next${folder === '.' ? '' : `, in ${oneLine(folder)}`}:`,
    ...steps.flatMap((lines, step) => lines.map((line, index) => `${index === 0 ? `${step + 1}.` : '  '} ${line}`)),
    ...(adapter ? [`The tutorial is ${join(PACKAGE_ROOT, 'docs', 'adapters.md')}`] : []),
  ];
}

function loggerSteps(logger: string): string[][] {
  return [
    [`Add ${logger} to your game, and make the five calls that its first lines show.`],
    ['Play, save what the game prints as play.log, and audit it:', `  ${commandLine(['audit', 'play.log'])}`],
    ['In the workflow, make the step "Play" run your game.'],
  ];
}

function adapterSteps({ files, packages, build }: Adapter): string[][] {
  const commands = [
    packages && `npm install --save-dev ./${TARBALL} ${packages}`,
    build,
    packages ? `npx --no-install ${PACKAGE.name} check` : commandLine(['check']),
  ];
  return [
    [`Check the adapter, whose command is in ${CONFIG_FILE}:`, ...commands.filter(Boolean).map((line) => `  ${line}`)],
    [`In ${files[0]}, call your own code, and add the operation that the check suggests.`],
  ];
}

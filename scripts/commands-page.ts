import { execaNode } from 'execa';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../protocol/package.js';

async function helpOf(...command: string[]): Promise<string> {
  return (await execaNode(join(PACKAGE_ROOT, 'dist', 'cli', 'main.js'), [...command, '--help'])).stdout;
}

export async function commandsPage(): Promise<string> {
  const listed = (await helpOf()).split('Commands:')[1]!.split('Example')[0]!;
  const names = listed.match(/(?<=^ {2})\w+/gm)!.filter((name) => name !== 'help');
  const sections = await Promise.all(
    names.map(async (name) => [`## ${name}`, '', '```text', await helpOf(name), '```', '']),
  );
  return [
    '# The command line',
    '',
    '<!-- Written by `npm run docs` from the help of each command. -->',
    '',
    'In a checkout, or in a project that depends on the package, put `npx` before `pvz2-oracle`. Results go to stdout.',
    'Progress goes to stderr, and only on a terminal. `NO_COLOR` turns colour off. Bad usage or input gets one line on',
    'stderr and exit status 2; [Verdicts](verdicts.md#exit-status) has the other statuses.',
    '',
    ...sections.flat(),
  ].join('\n');
}

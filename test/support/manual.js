// Follows a page of the manual as a reader would. docs/architecture.md says how a page must be written for that.
import { execa } from 'execa';
import { marked } from 'marked';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { split } from 'shlex';
import { expect } from 'vitest';
import { MAIN, oracle, ROOT, scratchFolder } from './cli.js';
import { needProgram } from './programs.js';

export const readPage = (page) => readFileSync(join(ROOT, page), 'utf8');

export const MANUAL = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const NAME = 'pvz2-oracle';

/** Each step is `{commands, shown}`, or a `file` with its new `text` or a `diff`. */
function stepsOf(page) {
  const steps = [];
  const tokens = marked.lexer(readPage(page)).filter(({ type }) => type !== 'space');
  tokens.forEach((token, index) => {
    const [before, after] = [tokens[index - 1]?.raw ?? '', tokens[index + 1]];
    const saved = /Save this as `(.+)`:\s*$/.exec(before)?.[1];
    const edited = /`(\S+\/\S+\.py)`/.exec(before)?.[1];
    if (token.lang === 'sh')
      steps.push({ commands: token.text.split(/\n(?! )/), shown: after?.lang === 'text' ? after.text : '' });
    else if (token.lang === 'diff' && edited) steps.push({ file: edited, diff: token.text });
    else if (saved) steps.push({ file: saved, text: token.text });
    marked.walkTokens([token], ({ type, text }) => {
      if (type === 'codespan' && new RegExp(`^(npx )?${NAME} [a-z]`).test(text))
        steps.push({ commands: [text], shown: '' });
    });
  });
  return steps;
}

export const pagesWithCommands = () =>
  ['README.md', 'README.zh-CN.md', ...MANUAL].filter((page) => stepsOf(page).length > 0);

function isSlow(command) {
  const isWholeRun = /\b(check|fuzz|audit)\b.* -- /.test(command) && !/--(rule|case|cases) /.test(command);
  return isWholeRun || /\bodds |cucumber-js/.test(command);
}

function parse(line) {
  const [, command, comment = ''] = /^(?:npx )?(.*?)(?: +# (.*))?$/s.exec(line);
  const words = split(command);
  const redirected = (sign) => (words.includes(sign) ? words.splice(words.indexOf(sign), 2)[1] : undefined);
  return { from: redirected('<'), to: redirected('>'), words, status: comment === 'exits with 1' ? 1 : 0 };
}

async function start([program, ...args], options, context) {
  if ([program, ...args].some((word) => word.includes('python3'))) await needProgram(context, 'python3');
  const asScript = (word) => (word === NAME ? [process.execPath, MAIN] : word);
  if (program === NAME) return oracle(args.flatMap(asScript), options);
  const inCheckout = program === 'cucumber-js' && { cwd: ROOT, preferLocal: true };
  return execa(program, args, { ...options, ...inCheckout, reject: false });
}

export async function runCommand(line, cwd, context) {
  const { from, to, words, status } = parse(line);
  // With nothing to read, `serve` would wait for ever.
  const input = from ? { inputFile: join(cwd, from) } : words[1] === 'serve' && { input: '' };
  const { exitCode, stdout, stderr } = await start(words, { cwd, ...input }, context);
  if (to) writeFileSync(join(cwd, to), `${stdout}\n`);
  return { exitCode, stdout, stderr, status };
}

/** Widths of columns may differ, and `…` stands for any text, or on a line of its own for any lines. */
export function expectToShow(output, shown) {
  const squeezed = (text) => text.replace(/ +/g, ' ').replace(/^ /gm, '');
  const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const lines = squeezed(shown)
    .split('\n')
    .map((line) => (line === '…' ? '[^]*' : escaped(line).replaceAll('…', '.*')));
  expect(squeezed(output)).toMatch(new RegExp(lines.join('\n')));
}

function write(path, { text, diff }) {
  mkdirSync(dirname(path), { recursive: true });
  if (text) return writeFileSync(path, `${text}\n`);
  const [before, after] = diff.split('\n').map((line) => line.slice(1));
  const source = readFileSync(path, 'utf8');
  expect(source).toContain(before);
  writeFileSync(path, source.replace(before, after));
}

/** Resolves with the folder in which it did so. */
export async function followPage(page, context, { slowToo = false } = {}) {
  const cwd = scratchFolder();
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  for (const step of stepsOf(page)) {
    if (step.file) write(join(cwd, step.file), step);
    const commands = step.commands?.filter((command) => slowToo || !isSlow(command)) ?? [];
    let output = '';
    for (const command of commands) {
      const { exitCode, stdout, stderr, status } = await runCommand(command, cwd, context);
      expect(exitCode, `${command}\n${stdout.slice(-2000)}\n${stderr}`).toBe(status);
      output += `${stdout}\n`;
    }
    if (step.shown && commands.length === step.commands.length) expectToShow(output, step.shown);
  }
  return cwd;
}

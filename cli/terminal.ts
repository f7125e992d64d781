import picocolors from 'picocolors';

export { oneLine, plural } from '../reports/text.js';

export const colour = picocolors.createColors(Boolean(process.stdout.isTTY) && !process.env.NO_COLOR);

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print([JSON.stringify(value, null, 2)]);
}

import { defineParameterType, type DataTable } from '@cucumber/cucumber';

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:e[+-]?\d+)?`;
const NAME = String.raw`[A-Za-z0-9_]+`;
const listOf = (item: string): RegExp => new RegExp(`none|${item}(?:(?:, | and )${item})*`);

/** "a, b and c", "a, b, c" or "none". */
export function names(text: string): string[] {
  return text === 'none' || text === '' ? [] : text.split(/, | and /);
}

export function numbers(text: string): number[] {
  return names(text).map(Number);
}

/** A table's cell or a step's word: a number, "yes", "no", "none" or a name. */
export function literal(text: string): number | boolean | string | null {
  if (text === 'yes' || text === 'no') return text === 'yes';
  if (text === 'none') return null;
  return new RegExp(`^${NUMBER}$`).test(text) ? Number(text) : text;
}

/** A table's rows by its headings, without the empty cells. */
export function rowsOf<Row>(table: DataTable): Row[] {
  const filled = (row: Record<string, string>): [string, string][] =>
    Object.entries(row).filter(([, cell]) => cell !== '');
  return table
    .hashes()
    .map((row) => Object.fromEntries(filled(row).map(([heading, cell]) => [heading, literal(cell)])) as Row);
}

defineParameterType({ name: 'numbers', regexp: listOf(NUMBER), transformer: numbers, useForSnippets: false });
defineParameterType({ name: 'names', regexp: listOf(NAME), transformer: names, useForSnippets: false });
defineParameterType({ name: 'literal', regexp: /[\w.+-]+/, transformer: literal, useForSnippets: false });
defineParameterType({
  name: 'stream',
  regexp: /designer|materializer|wave|global|library/,
  transformer: String,
  useForSnippets: false,
});

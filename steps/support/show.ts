/** A value as a scenario would write it: a float32 in its shortest digits, a list with commas. */
export function show(value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(shortest(value));
  if (Array.isArray(value)) {
    return (
      value.map((item) => (typeof item === 'object' && item !== null ? `(${show(item)})` : show(item))).join(', ') ||
      'none'
    );
  }
  if (typeof value !== 'object') return String(value);
  return Object.entries(value)
    .map(([name, field]) => `${name} ${Array.isArray(field) ? `[${show(field)}]` : show(field)}`)
    .join(', ');
}

function shortest(value: number): number {
  if (Number.isInteger(value) || Math.fround(value) !== value) return value;
  return [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((short) => Math.fround(short) === value)!;
}

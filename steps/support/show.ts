import { numberText } from '../../language/text.js';

/** A value as a scenario would write it: a float32 in its shortest digits, a list with commas. */
export function show(value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return numberText(value);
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

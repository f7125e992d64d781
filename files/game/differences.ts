/** Numbers are the same if their float32 values are: converters print 0.4 as 0.400000006. */
export function isSameAsFloat32(one: unknown, other: unknown): boolean {
  if (typeof one === 'number' && typeof other === 'number') return Math.fround(one) === Math.fround(other);
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  return Object.keys(one).length === Object.keys(other).length && Object.keys(differences(one, other)).length === 0;
}

/** The fields of `given` that `base` does not already have. Only these are sent, as not every adapter takes overrides. */
export function differences<Fields extends object>(given: Fields, base: object): Partial<Fields> {
  const changed = Object.entries(given).filter(
    ([key, value]) => !isSameAsFloat32(value, (base as Record<string, unknown>)[key]),
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}

const ITEMS_IN_A_PIECE = 500;

/** The text of `JSON.stringify`, and a newline. An object's long lists come in pieces, which need not be held at once. */
export function* jsonPieces(value: unknown, indent = 0): Generator<string> {
  const isLong = (field: unknown): field is unknown[] => Array.isArray(field) && field.length > ITEMS_IN_A_PIECE;
  const fields = Object.entries(value ?? {}).filter(([, field]) => field !== undefined);
  if (Array.isArray(value) || !fields.some(([, field]) => isLong(field)))
    return yield `${JSON.stringify(value, null, indent)}\n`;

  const [end, endOfList] = indent > 0 ? ['\n}', `\n${' '.repeat(indent)}]`] : ['}', ']'];
  const inside = (key: string, field: unknown): string =>
    JSON.stringify({ [key]: field }, null, indent).slice(1, -end.length);
  for (const [index, [key, field]] of fields.entries()) {
    yield index === 0 ? '{' : ',';
    if (!isLong(field)) {
      yield inside(key, field);
      continue;
    }
    const opening = inside(key, []).slice(0, -1);
    for (let at = 0; at < field.length; at += ITEMS_IN_A_PIECE) {
      const items = inside(key, field.slice(at, at + ITEMS_IN_A_PIECE)).slice(opening.length, -endOfList.length);
      yield (at === 0 ? opening : ',') + items;
    }
    yield endOfList;
  }
  yield `${end}\n`;
}

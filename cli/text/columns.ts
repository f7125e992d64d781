import widthOf from 'fast-string-width';

export { widthOf };

/** Pads to a width in a terminal's cells, of which a Chinese character takes two. */
export function padded(text: string, width: number, side: 'left' | 'right' = 'left'): string {
  const gap = ' '.repeat(Math.max(0, width - widthOf(text)));
  return side === 'left' ? text + gap : gap + text;
}

/** Rows as lines whose columns line up. `toRight` has the indices of the columns that hold figures. */
export function columns(rows: readonly (readonly string[])[], toRight: readonly number[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, widthOf(cell))));
  return rows.map((row) =>
    row
      .map((cell, index) => padded(cell, widths[index]!, toRight.includes(index) ? 'right' : 'left'))
      .join('  ')
      .trimEnd(),
  );
}

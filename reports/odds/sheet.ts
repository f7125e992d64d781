// The odds as sentences and tables, which the terminal and the page each lay out in their own way.

export interface Cell {
  text: string;
  /** The bundled game's, where it reads otherwise. */
  before?: string;
  /** From 0 to 1, for a bar. */
  share?: number;
  shareBefore?: number;
}

export interface Table {
  columns: { heading: string; isFigure?: boolean }[];
  rows: Cell[][];
}

/** Chances over waves or levels. Null is impossible. */
export interface Grid {
  heading: string;
  steps: number[];
  rows: { label: string; chances: (number | null)[] }[];
}

export interface Section {
  title?: string;
  /** One that is indented is a detail of the one before. */
  lines?: string[];
  table?: Table;
  grid?: Grid;
  /** A grid of few rows that repeats the table, for a page to draw as lines. Here null is a level that a game lacks. */
  chart?: Grid;
  notes?: string[];
}

export interface Sheet {
  title: string;
  intro: string[];
  sections: Section[];
  footer: string[];
}

export interface Column<Item> {
  heading: string;
  text: (item: Item) => string;
  isFigure?: boolean;
  share?: (item: Item) => number;
}

export const NOTHING = '–';

/** One row for each item. With the bundled game's items, which go by position, each cell holds both. */
export function tableOf<Item>(
  columns: Column<Item>[],
  items: readonly Item[],
  bundled?: readonly (Item | null)[],
): Table {
  const cellOf = ({ text, share }: Column<Item>, item?: Item, before?: Item | null): Cell => {
    const [now, was] = [item, before].map((each) => (each ? text(each) : NOTHING)) as [string, string];
    return {
      ...(bundled && was !== now ? { text: now || NOTHING, before: was || NOTHING } : { text: now }),
      share: item && share?.(item),
      shareBefore: before ? share?.(before) : undefined,
    };
  };
  const length = Math.max(items.length, bundled?.length ?? 0);
  // The first column names the row, whichever game has it.
  const rows = Array.from({ length }, (_, row) => {
    const [item, before] = [items[row], bundled?.[row]];
    const [first, ...others] = columns;
    return [{ text: first!.text(item ?? before!) }, ...others.map((column) => cellOf(column, item, before))];
  });
  return { columns, rows };
}

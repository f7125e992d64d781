import seedrandom from 'seedrandom';

/** Chance, for exercises that mix things. The same seed gives the same exercises in every run. */
export interface Dice {
  /** A whole number, with both ends included. */
  between: (least: number, most: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
  /** Each of these fields with this chance, at one of its values. */
  some: <Fields>(chance: number, values: { [Name in keyof Fields]: readonly Fields[Name][] }) => Partial<Fields>;
}

export function diceFrom(seed: string): Dice {
  const random = seedrandom(seed);
  const between: Dice['between'] = (least, most) => least + Math.floor((most - least + 1) * random());
  const pick: Dice['pick'] = (items) => items[between(0, items.length - 1)]!;
  const some: Dice['some'] = (chance, values) => {
    const chosen = Object.entries<readonly unknown[]>(values).filter(() => random() < chance);
    return Object.fromEntries(chosen.map(([name, options]) => [name, pick(options)])) as never;
  };
  return { between, pick, some };
}

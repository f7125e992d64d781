// Level 1 of Ancient Egypt, worked out from the rules. Its budgets are 100, 135, 170, 205, 240 and 687.
const ROSTERS = [
  ['mummy'],
  ['ra'],
  ['mummy'],
  ['mummy_armor1'],
  ['ra', 'mummy'],
  ['explorer', 'camel_onehump', 'mummy', 'mummy_flag'],
];
/** Every zombie dies after six seconds, which ends its wave. The announcement of wave 6 adds five. */
const STARTS = [12, 18, 24, 30, 36, 47];

/** The five events. `rosters` and `starts` change single waves, by their number. */
export function levelOne({ rosters = {}, starts = {}, ...heading } = {}) {
  let count = 0;
  const events = ROSTERS.flatMap((roster, index) => {
    const wave = index + 1;
    const time = starts[wave] ?? STARTS[index];
    const created = (rosters[wave] ?? roster).map((type) => ({
      event: 'created',
      time,
      zombie: ++count,
      type,
      row: count % 5,
    }));
    return [
      { event: 'wave-started', time, wave },
      ...created,
      ...created.map(({ zombie }) => ({ event: 'died', time: time + 6, zombie })),
    ];
  }).sort((a, b) => a.time - b.time);
  return [
    { event: 'level', time: 0, world: 'egypt', level: 1, ...heading },
    ...events,
    { event: 'won', time: events.at(-1).time },
  ];
}

export const lineOf = (log, wanted) =>
  1 + log.findIndex((event) => Object.entries(wanted).every(([name, value]) => event[name] === value));

/** Wave 3 comes 31.2 s after wave 2, whose zombie outlives it. */
export const lateWave = () =>
  levelOne()
    .filter(({ event, time }) => event !== 'died' && time <= 18)
    .concat({ event: 'wave-started', time: 49.2, wave: 3 });

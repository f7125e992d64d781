import { JAM_COUNT, JAM_SCHEDULE, JAM_TYPES } from '../../../engine/generation/jam.js';
import { alsoInPeers } from '../../diagnose/peers.js';
import { shares, sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { outcomesOf } from '../interpolation/outcomes.js';
import { isReplacement, runAtEnd } from './invariants.js';

const waveOf = ({ level, finding: { wave = 0 } }: Clue) => level?.exhibit.shown.waves[wave - 1];

const PEAKING_EARLY = { ...JAM_COUNT, levels: JAM_SCHEDULE.gap.levels };

/** Whether each Jam's wave ends in as many of one type as would be replaced, and one in more than can be. */
function fitsEarlyPeak({ level, play }: Clue): boolean {
  const jammed = level?.exhibit.shown.waves.filter(({ jam, isPartial }) => jam && !isPartial) ?? [];
  const runs = jammed.map(({ zombies }) => ({
    run: runAtEnd(zombies, ({ type }) => type === zombies.at(-1)!.type),
    size: zombies.length,
  }));
  const [early, right] = [PEAKING_EARLY, JAM_COUNT].map((count) => outcomesOf(count, play.level ?? 1));
  return (
    runs.every(({ run, size }) => run >= Math.min(size, early![0]!)) && runs.some(({ run }) => run > right!.at(-1)!)
  );
}

export const signs: Sign[] = [
  sign('metal-from-the-start', ['JAM-02'], (clue) => waveOf(clue)?.jam === 'jam_metal'),
  shares('music-never-repeats', 'jam-repeats', { 'the same as the event before': 0 }),
  alsoInPeers('jam-index-as-wave-number', ['JAM-06']),
  sign('rap-type-for-each-zombie', ['JAM-07', 'JAM-08', 'JAM-09'], (clue) => {
    const { jam, zombies = [] } = waveOf(clue) ?? {};
    return jam === 'jam_rap' && JAM_TYPES.jam_rap.every((type) => zombies.some((zombie) => zombie.type === type));
  }),
  sign('jam-count-peaks-at-15', ['JAM-08', 'JAM-10', 'ROSTER-01', 'ROSTER-04', 'PLAN-08'], fitsEarlyPeak, 2),
  sign(
    'replacement-stays-leader',
    ['JAM-10', 'JAM-08', 'JAM-09'],
    (clue) => waveOf(clue)?.zombies.some(({ type, leader }) => leader && isReplacement(type)) ?? false,
  ),
  sign(
    'battle-plays-the-purchases',
    ['JAM-07', 'JAM-08', 'JAM-09'],
    (clue) => {
      const { zombies = [] } = waveOf(clue) ?? {};
      const cost = zombies.reduce(
        (sum, { type, leader }) => sum + (leader ? 0 : clue.play.game.catalog.zombies.get(type)!.WavePointCost),
        0,
      );
      const left = (clue.level?.outline.budgets?.[clue.finding.wave! - 1] ?? NaN) - cost;
      return left >= 0 && left < clue.level!.rosters.basic.cost;
    },
    3,
  ),
  sign(
    'music-before-zombies',
    ['JAM-13'],
    ({ play, entry, finding: { wave } }) =>
      entry?.event === 'music' && play.lives.every((life) => life.wave !== wave || life.created.index > entry.index),
  ),
];

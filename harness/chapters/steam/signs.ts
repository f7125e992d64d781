import { sign, type Sign } from '../../diagnose/sign.js';
import type { Play } from '../../judge/play/play.js';
import { FIRST_ALERT } from '../smoke/warnings.js';

const showsSteam = ({ all }: Play): boolean => all('smoke-alert').length + all('pipe-entered').length > 0;

export const signs: Sign[] = [
  // One hole too few, at a level where the count has just risen, looks the same in that level alone.
  sign(
    'steam-without-designer',
    ['SMOKE-01'],
    ({ play }) => !showsSteam(play) && (play.holes!.length > 1 || undefined),
    2,
  ),
  sign(
    'holes-one-level-late',
    ['SMOKE-01'],
    ({ play: { level, holes, all } }) =>
      level === 1 + 33 * holes!.length && all('smoke-alert').every(({ hole }) => hole! < holes!.length - 1),
  ),
  sign(
    'pipe-count-rounded',
    ['STEAM-02'],
    ({ play, entry }) =>
      entry?.event === 'pipe-entered' &&
      entry.pipe === play.pipes!.length &&
      entry.pipe < Math.round((5 * Math.min(99, play.level! - 1)) / 99),
  ),
  sign('smoke-starts-sooner', ['SMOKE-01'], ({ play, entry }) => {
    const hole = entry?.event === 'smoke-roar' ? entry.hole! : 0;
    const [alert, roar] = (['smoke-alert', 'smoke-roar'] as const).map((kind) =>
      play.all(kind).find((each) => each.hole === hole),
    );
    return (
      alert &&
      roar &&
      Math.abs(roar.time - alert.time + FIRST_ALERT - (45 - play.holes![hole]!.startTime)) <= 1 + play.slack(roar.time)
    );
  }),
];

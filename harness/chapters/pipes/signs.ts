import { sign, type Sign } from '../../diagnose/sign.js';
import { sizeOf } from '../../judge/play/zombies.js';
import { transitsOf } from './transits.js';

export const signs: Sign[] = [
  sign('mid-size-enters', ['PIPE-02'], ({ life }) => life !== undefined && sizeOf(life) === 'mid'),
  sign('blocker-harmed-by-each', ['PIPE-07'], ({ play, entry }) => {
    const own = transitsOf(play).filter(({ pipe }) => entry?.event === 'pipe-unblocked' && pipe === entry.pipe);
    return own.some(({ entered, left }) =>
      own.some((other) => other.entered.time > entered.time && other.entered.time < (left?.time ?? Infinity)),
    );
  }),
];

import { shares, type Sign } from '../../diagnose/sign.js';

export const signs: Sign[] = [
  shares('extent-off-by-one', 'tall-types', { 'skycity_twinsplane in its top row': 0 }),
  shares('rows-without-history', 'rows-in-battle', { 'the last row again': 0.2 }),
];

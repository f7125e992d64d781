import { shares, type Sign } from '../../diagnose/sign.js';

export const signs: Sign[] = [
  shares('extent-off-by-one', 'tall-types', { 'piano in a long unused row': 0 }),
  shares('cannon-in-the-water', 'planks', { 'cannon in a long unused row': 0 }),
  shares('rows-without-history', 'rows-in-battle', { 'the last row again': 0.2 }),
];

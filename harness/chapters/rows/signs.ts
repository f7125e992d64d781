import { shares, type Sign } from '../../diagnose/sign.js';

export const signs: Sign[] = [shares('rows-without-history', 'rows-in-battle', { 'the last row again': 0.2 })];

import type { RuleId } from '../../../engine/rule-id.js';
import { alsoInPeers } from '../../diagnose/peers.js';
import type { Sign } from '../../diagnose/sign.js';

const INTERPOLATED: RuleId[] = [
  'JAM-03',
  'JAM-06',
  'JAM-08',
  'DINO-01',
  'DINO-02',
  'DINO-03',
  'MODERN-01',
  'MODERN-02',
  'MODERN-03',
];

export const signs: Sign[] = [
  alsoInPeers('interpolation-rounded', INTERPOLATED, 3),
  alsoInPeers('interpolation-unclamped', INTERPOLATED, 3),
];

import { FAMILY_NAMES } from '../../../engine/data/catalog.js';
import { alsoInPeers } from '../../diagnose/peers.js';
import { shares, sign, type Sign } from '../../diagnose/sign.js';

export const signs: Sign[] = [
  shares('always-the-first-families', 'portal-family', { [FAMILY_NAMES.at(-1)!]: 0, [FAMILY_NAMES.at(-2)!]: 0 }),
  alsoInPeers('portal-column-player-facing', ['MODERN-03']),
  sign('portal-rows-with-replacement', ['MODERN-04'], ({ level, finding: { wave = 0 } }) => {
    const rows = level!.exhibit.shown.waves[wave - 1]?.portals?.map(({ row }) => row) ?? [];
    return new Set(rows).size < rows.length;
  }),
];

import { ROWS } from '../../../engine/data/lawn.js';
import { alsoInPeers } from '../../diagnose/peers.js';
import { sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { Inspection } from '../../judge/inspection.js';
import { shownEvents } from '../interpolation/invariants.js';
import { checkRows, forEachEvent, take, type Refill } from '../interpolation/refills.js';
import { DINO_DESIGN } from './invariants.js';

const early: Refill = (left, rows) => take(left.length <= rows.length ? ROWS : left, rows);

function rowsFit({ level }: Clue, refill: Refill): boolean {
  const seen = new Inspection();
  checkRows('DINO-04', [refill], shownEvents(level!.exhibit.shown, DINO_DESIGN) ?? [], seen);
  return seen.findings.length === 0;
}

export const signs: Sign[] = [
  alsoInPeers('dino-grows-like-jam', ['DINO-01', 'DINO-02', 'DINO-03']),
  alsoInPeers('no-event-on-final-wave', ['DINO-02', 'JAM-06', 'MODERN-02']),
  sign('dino-type-from-all-five', ['DINO-01'], ({ finding }) => finding.wave === undefined),
  sign(
    'dino-rows-fresh-each-event',
    ['DINO-04'],
    (clue) => rowsFit(clue, forEachEvent) && (!rowsFit(clue, early) || undefined),
    2,
  ),
  sign('dino-rows-refilled-early', ['DINO-04'], (clue) => rowsFit(clue, early), 2),
];

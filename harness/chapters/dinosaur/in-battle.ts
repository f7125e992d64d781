import type { Inspection } from '../../judge/inspection.js';
import { breachInWave } from '../../judge/play/breaches.js';
import type { Play } from '../../judge/play/play.js';

function dinosaursText(dinos: readonly { type?: string; row?: number }[]): string {
  const each = dinos.map(({ type, row }) => `${type} in row ${row}`);
  return each.sort().join(', ') || 'no dinosaur';
}

/** In a trace, each started wave brings the dinosaurs that the level gives it. DINO-05 */
export function inspectDinosaurActions({ request, starts, all }: Play, seen: Inspection): void {
  const started = request?.waves?.slice(0, starts.length) ?? [];
  for (const [place, { dinos }] of started.entries()) {
    const [start, next] = [starts[place]!, starts[place + 1]?.index ?? Infinity];
    const came = all('dinosaur').filter(({ index }) => index > start.index && index < next);
    if (dinos.length + came.length === 0) continue;
    const [expected, actual] = [dinosaursText(dinos), dinosaursText(came)];
    seen.insist('DINO-05', actual === expected, () => breachInWave(start.wave, came[0] ?? start, expected, actual));
  }
}

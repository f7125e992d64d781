import type { Inspection } from '../../judge/inspection.js';
import { breachAt, type Play } from '../../judge/play/play.js';

/** In a trace, each started wave brings the dinosaurs that the level gives it. DINO-05 */
export function inspectDinosaurActions({ request, starts, all, entries }: Play, seen: Inspection): void {
  if (!request?.waves) return;
  const text = (dinos: readonly { type?: string; row?: number }[]): string =>
    dinos
      .map(({ type, row }) => `${type} in row ${row}`)
      .sort()
      .join(', ') || 'no dinosaur';
  request.waves.slice(0, starts.length).forEach(({ dinos }, place) => {
    const [start, next] = [starts[place]!, starts[place + 1]?.index ?? entries.length];
    const came = all('dinosaur').filter(({ index }) => index > start.index && index < next);
    if (dinos.length + came.length === 0) return;
    seen.insist('DINO-05', text(came) === text(dinos), () => ({
      ...breachAt(came[0] ?? start, `wave ${start.wave}`, text(dinos), text(came)),
      wave: start.wave,
    }));
  });
}

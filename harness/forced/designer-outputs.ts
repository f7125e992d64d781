// A designer's own operation is held to the same checks as its part of a whole level.
import { gameWith } from '../../engine/data/game.js';
import type { Input, Output } from '../../protocol/operations.js';
import type { ShownLevel } from '../../files/game/shown-level.js';
import { checkDesigners } from './designers.js';
import type { Finding } from './finding.js';
import { Inspection } from './inspection.js';
import { checkReplacements } from './jam.js';

function findingsIn(shown: ShownLevel): Finding[] {
  const seen = new Inspection();
  checkDesigners({ ...gameWith(), shown }, seen);
  if (shown.world === 'eighties') shown.waves.forEach((_, index) => checkReplacements(shown, index, seen));
  return seen.findings;
}

/** For each wave, the events that name it. */
function byWave<Event extends { wave: number }>(length: number, events: readonly Event[]): Event[][] {
  return Array.from({ length }, (_, index) => events.filter(({ wave }) => wave === index + 1));
}

/** No generated wave is empty, and no documented rule says whether one would get its music. */
export function jamFindings({ level, waves }: Input<'jam.apply'>, output: Output<'jam.apply'>): Finding[] {
  if (waves.some((zombies) => zombies.length === 0)) return [];
  const jammed = byWave(waves.length, output.events).map(([event], index) => ({
    zombies: output.waves[index] ?? [],
    jam: event?.music ?? null,
  }));
  return findingsIn({ world: 'eighties', level, waves: jammed });
}

export function dinosaurFindings({ level, waveCount }: Input<'dino.plan'>, { events }: Output<'dino.plan'>): Finding[] {
  const waves = byWave(waveCount, events).map((own) => ({
    zombies: [],
    dinos: own.flatMap(({ type, rows }) => rows.map((row) => ({ type, row }))),
  }));
  return findingsIn({ world: 'dino', level, waves });
}

export function portalFindings(
  { level, waveCount }: Input<'modern.plan'>,
  { events }: Output<'modern.plan'>,
): Finding[] {
  const waves = byWave(waveCount, events).map((own) => ({
    zombies: [],
    portals: own.flatMap(({ family, portals }) => portals.map((cell) => ({ family, ...cell }))),
  }));
  return findingsIn({ world: 'modern', level, waves });
}

export function steamFindings(
  { level }: Input<'steam.setup'>,
  { smokeHoles, pipes }: Output<'steam.setup'>,
): Finding[] {
  return findingsIn({ world: 'steam', level, waves: [], smokeHoles, pipes });
}

import { designerOf, type Designer } from '../../../engine/data/catalog.js';
import type { ShownLevel } from '../../../files/game/shown-level.js';
import { NEEDS_LEVEL, NEEDS_WORLD } from '../../judge/exhibit.js';
import { breach, inWave, type Breach, type Inspection, type Where } from '../../judge/inspection.js';
import { listed } from '../../judge/values.js';
import { DINO_DESIGN } from '../dinosaur/invariants.js';
import { checkDesign } from '../interpolation/invariants.js';
import { JAM_DESIGN } from '../jam/invariants.js';
import { MODERN_DESIGN } from '../modern/invariants.js';
import { checkSteam, STEAM_RULES } from '../steam/invariants.js';

export const DESIGNS = { jam: JAM_DESIGN, dinosaur: DINO_DESIGN, modern: MODERN_DESIGN };

/** A world has the work of its own designer, and of no other. DATA-01 */
export function checkDesigners(shown: ShownLevel, seen: Inspection): void {
  const { world, level } = shown;
  if (world === undefined) return seen.skip(NEEDS_WORLD, 'DATA-01');
  const own = designerOf(world);
  checkNoOtherDesigner(shown, own, seen);
  if (own === null) return;
  if (level === undefined) seen.skip(NEEDS_LEVEL, ...(own === 'steam' ? STEAM_RULES : DESIGNS[own].rules));
  else if (own === 'steam') checkSteam(shown, level, seen);
  else checkDesign(DESIGNS[own], shown, level, seen);
}

function checkNoOtherDesigner(shown: ShownLevel, own: Designer | null, seen: Inspection): void {
  const stray = (where: Where, noun: string, actual: string | number): Breach =>
    breach(where, `no ${noun} in ${shown.world}`, actual);
  for (const [designer, { noun, actionsOf }] of Object.entries(DESIGNS)) {
    if (designer === own) continue;
    shown.waves.forEach((wave, index) => {
      const types = actionsOf(wave)?.map(({ type }) => type);
      if (types) seen.insist('DATA-01', types.length === 0, () => stray(inWave(index), noun, listed(types)));
    });
  }
  if (own === 'steam') return;
  if (shown.smokeHoles?.length) seen.refute('DATA-01', stray('the lawn', 'smoke holes', shown.smokeHoles.length));
  if (shown.pipes?.length) seen.refute('DATA-01', stray('the lawn', 'pipes', shown.pipes.length));
}

import { designerOf, FAMILY_NAMES, type Designer } from '../../engine/data/catalog.js';
import { DINO_COUNT, DINO_SCHEDULE, DINOSAURS } from '../../engine/generation/dinosaur.js';
import type { Parameter } from '../../engine/generation/interpolation.js';
import { JAM_SCHEDULE, musicCandidates } from '../../engine/generation/jam.js';
import { MODERN_SCHEDULE, PORTAL_COLUMN, PORTAL_COUNT } from '../../engine/generation/modern.js';
import type { ShownLevel, ShownWave } from '../../files/game/shown-level.js';
import { anyOf, inWave, listed, NEEDS_LEVEL, NEEDS_WORLD, type Exhibit, type Inspection } from './inspection.js';
import { outcomesOf } from './parameters.js';
import { checkRows, checkSchedule, checkSubset, DINO_REFILLS, PORTAL_REFILLS, type ShownEvent } from './schedule.js';
import { checkSteam, STEAM_RULES } from './steam.js';

export type Scheduler = Exclude<Designer, 'steam'>;

const RULES: Record<Designer, string[]> = {
  jam: ['JAM-02', 'JAM-03', 'JAM-06', 'JAM-07', 'JAM-08'],
  dinosaur: ['DINO-01', 'DINO-02', 'DINO-03', 'DINO-04'],
  modern: ['MODERN-01', 'MODERN-02', 'MODERN-03', 'MODERN-04'],
  steam: STEAM_RULES,
};
const NOUNS: Record<Scheduler, string> = { jam: 'Jam music', dinosaur: 'dinosaurs', modern: 'portals' };

function actionsOf({ jam, dinos, portals }: ShownWave, designer: Scheduler): Omit<ShownEvent, 'index'> | undefined {
  if (designer === 'jam') return jam === undefined ? undefined : { choices: jam === null ? [] : [jam], rows: [] };
  const actions = designer === 'dinosaur' ? dinos : portals?.map(({ family, row }) => ({ type: family, row }));
  return actions && { choices: actions.map(({ type }) => type), rows: actions.map(({ row }) => row) };
}

/** A designer's events, unless some wave does not say whether it has one. */
export function eventsOf({ waves }: ShownLevel, designer: Scheduler): ShownEvent[] | undefined {
  const events: ShownEvent[] = [];
  for (const [index, wave] of waves.entries()) {
    const actions = actionsOf(wave, designer);
    if (!actions) return undefined;
    if (actions.choices.length > 0) events.push({ index, ...actions });
  }
  return events;
}

export function checkDesigners({ shown }: Exhibit, seen: Inspection): void {
  const { world, level } = shown;
  if (world === undefined) return seen.skip(NEEDS_WORLD, 'DATA-01');
  const designer = designerOf(world);
  checkNoOtherDesigner(shown, designer, seen);
  if (designer === null) return;
  if (level === undefined) return seen.skip(NEEDS_LEVEL, ...RULES[designer]);
  if (designer === 'steam') return checkSteam(shown, level, seen);

  const events = eventsOf(shown, designer);
  if (!events) return seen.skip(`the waves do not show their ${NOUNS[designer]}`, ...RULES[designer]);
  ({ jam: checkMusic, dinosaur: checkDinosaurs, modern: checkPortals })[designer](shown, level, events, seen);
}

/** DATA-01 */
function checkNoOtherDesigner(shown: ShownLevel, own: Designer | null, seen: Inspection): void {
  const forbid = (where: string, noun: string, actual: string): void =>
    seen.report('DATA-01', where, `no ${noun} in ${shown.world}`, actual);
  for (const designer of ['jam', 'dinosaur', 'modern'] as const) {
    if (designer === own) continue;
    shown.waves.forEach((wave, index) => {
      const choices = actionsOf(wave, designer)?.choices;
      if (choices) seen.check('DATA-01');
      if (choices?.length) forbid(inWave(index), NOUNS[designer], listed(choices));
    });
  }
  if (own === 'steam') return;
  if (shown.smokeHoles?.length) forbid('the lawn', 'smoke holes', `${shown.smokeHoles.length}`);
  if (shown.pipes?.length) forbid('the lawn', 'pipes', `${shown.pipes.length}`);
}

/** JAM-02, JAM-03, JAM-06 */
function checkMusic({ waves }: ShownLevel, level: number, events: ShownEvent[], seen: Inspection): void {
  checkSchedule(JAM_SCHEDULE, level, waves.length, events, seen);
  checkSubset(JAM_SCHEDULE, level, { rule: 'JAM-02', names: musicCandidates(level) }, events, seen);
}

/** DINO-01, DINO-02, DINO-03, DINO-04 */
function checkDinosaurs({ waves }: ShownLevel, level: number, events: ShownEvent[], seen: Inspection): void {
  checkSchedule(DINO_SCHEDULE, level, waves.length, events, seen);
  checkSubset(DINO_SCHEDULE, level, { rule: 'DINO-01', names: DINOSAURS }, events, seen);
  for (const event of events) checkEvent(event, DINO_COUNT, level, 'dinosaur type', seen);
  checkRows('DINO-04', DINO_REFILLS, events, seen);
}

/** MODERN-01, MODERN-02, MODERN-03, MODERN-04 */
function checkPortals({ waves }: ShownLevel, level: number, events: ShownEvent[], seen: Inspection): void {
  checkSchedule(MODERN_SCHEDULE, level, waves.length, events, seen);
  checkSubset(MODERN_SCHEDULE, level, { rule: 'MODERN-01', names: FAMILY_NAMES }, events, seen);
  for (const event of events) {
    checkEvent(event, PORTAL_COUNT, level, 'portal family', seen);
    for (const { column } of waves[event.index]!.portals!) checkValue(PORTAL_COLUMN, level, column, event.index, seen);
  }
  checkRows('MODERN-04', PORTAL_REFILLS, events, seen);
}

/** DINO-03, MODERN-03 */
function checkEvent(
  { index, choices }: ShownEvent,
  count: Parameter,
  level: number,
  noun: string,
  seen: Inspection,
): void {
  checkValue(count, level, choices.length, index, seen);
  const kinds = [...new Set(choices)];
  if (kinds.length > 1) seen.report(count.rule, inWave(index), `one ${noun} for the whole event`, listed(kinds));
}

function checkValue(parameter: Parameter, level: number, value: number, index: number, seen: Inspection): void {
  seen.check(parameter.rule);
  const possible = outcomesOf(parameter, level);
  if (!possible.includes(value))
    seen.report(
      parameter.rule,
      inWave(index),
      `a ${parameter.name} of ${anyOf(possible)} at level ${level}`,
      `${value}`,
    );
}

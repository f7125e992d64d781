import type { Parameter } from '../../../engine/generation/interpolation.js';
import type { Schedule } from '../../../engine/generation/schedule.js';
import type { RuleId } from '../../../engine/rule-id.js';
import type { ShownLevel, ShownWave } from '../../../files/game/shown-level.js';
import type { Rules } from '../../judge/field.js';
import { breach, inWave, type Breach, type Inspection } from '../../judge/inspection.js';
import { anyOf, listed } from '../../judge/values.js';
import { outcomesOf } from './outcomes.js';
import { checkRows, type Refill } from './refills.js';

/** One wave's Jam, dinosaurs or portals. */
export interface ShownEvent {
  index: number;
  /** The music, or each dinosaur's type, or each portal's family. */
  choices: string[];
  rows: number[];
}

/** A designer that schedules events, as its chapter describes it. */
export interface Design {
  noun: string;
  /** All that its events can show. */
  rules: Rules;
  schedule: Schedule;
  candidatesAt(level: number): readonly string[];
  candidateRule: RuleId;
  /** Undefined if the wave does not say whether it has any. */
  actionsOf(wave: ShownWave): readonly { type: string; row?: number }[] | undefined;
  /** How its events take their rows from a list. */
  rowList?: { rule: RuleId; refills: Refill[] };
  checkEvents?(shown: ShownLevel, level: number, events: ShownEvent[], seen: Inspection): void;
}

function eventsIn(waves: readonly ShownWave[], design: Design): ShownEvent[] {
  return waves.flatMap((wave, index) => {
    const actions = design.actionsOf(wave) ?? [];
    const event = { index, choices: actions.map(({ type }) => type), rows: actions.flatMap(({ row }) => row ?? []) };
    return actions.length > 0 ? event : [];
  });
}

/** A designer's events, up to the first wave that does not say whether it has one. Undefined if the first does not. */
export function shownEvents({ waves }: ShownLevel, design: Design): ShownEvent[] | undefined {
  const hidden = waves.findIndex((wave) => !design.actionsOf(wave));
  return hidden === 0 ? undefined : eventsIn(hidden < 0 ? waves : waves.slice(0, hidden), design);
}

/** For each wave, the events that name it. */
export function byWave<Event extends { wave: number }>(length: number, events: readonly Event[]): Event[][] {
  return Array.from({ length }, (_, index) => events.filter(({ wave }) => wave === index + 1));
}

export function checkDesign(design: Design, shown: ShownLevel, level: number, seen: Inspection): void {
  const { waves } = shown;
  if (waves.length > 0 && waves.every((wave) => !design.actionsOf(wave)))
    return seen.skip(`the waves do not show their ${design.noun}`, ...design.rules);
  const events = eventsIn(waves, design);
  checkSchedule(design, level, waves, seen);
  checkSubset(design, level, events, seen);
  design.checkEvents?.(shown, level, events, seen);
  if (design.rowList) checkRows(design.rowList.rule, design.rowList.refills, shownEvents(shown, design) ?? [], seen);
}

/** A wave that does not say may have had the event that was due, or not. JAM-06, DINO-02, MODERN-02 */
function checkSchedule(
  { schedule, actionsOf }: Design,
  level: number,
  waves: readonly ShownWave[],
  seen: Inspection,
): void {
  const { firstIndex, gap } = schedule;
  const after = (index: number): number[] => outcomesOf(gap, level).map((length) => index + length);
  let due = outcomesOf(firstIndex, level);
  let which = 'the first event';
  const expected = (): string => `${which} in wave ${anyOf(due.map((index) => index + 1))}`;
  for (const [index, wave] of waves.entries()) {
    const actions = actionsOf(wave);
    if (!actions && due.includes(index)) [due, which] = [[...new Set([...due, ...after(index)])], 'the next event'];
    if (!actions?.length) continue;
    seen.insist(gap.rule, due.includes(index), () => breach(inWave(index), expected(), `it in wave ${index + 1}`));
    [due, which] = [after(index), `the event after that of wave ${index + 1}`];
  }
  const isShown = (index: number): boolean => index >= waves.length || actionsOf(waves[index]!) !== undefined;
  const isOver = due.some((index) => index >= waves.length);
  if (due.every(isShown))
    seen.insist(gap.rule, isOver, () => breach(inWave(due[0]!), expected(), `no such event in ${waves.length} waves`));
}

/** JAM-02, JAM-03, DINO-01, MODERN-01 */
function checkSubset(design: Design, level: number, events: readonly ShownEvent[], seen: Inspection): void {
  const { subsetSize } = design.schedule;
  const candidates = design.candidatesAt(level);

  const used = new Set<string>();
  for (const { index, choices } of events) {
    for (const choice of new Set(choices)) {
      const stranger = (): Breach => breach(inWave(index), `${anyOf(candidates)} at level ${level}`, choice);
      if (seen.insist(design.candidateRule, candidates.includes(choice), stranger)) used.add(choice);
    }
  }
  const most = outcomesOf(subsetSize, level).at(-1)!;
  // An event that mixes kinds has a finding of its own.
  const isMixed = events.some(({ choices }) => new Set(choices).size > 1);
  const tooMany = (): Breach =>
    breach('the level', `a subset of at most ${most} at level ${level}`, `${used.size}: ${listed([...used])}`);
  // With fewer events or candidates, a subset that was too large would not show.
  if (Math.min(events.length, candidates.length) > most)
    seen.insist(subsetSize.rule, used.size <= most || isMixed, tooMany);
}

/** DINO-03, MODERN-03 */
export function checkEvent(event: ShownEvent, count: Parameter, level: number, noun: string, seen: Inspection): void {
  const { index, choices } = event;
  checkValue(count, level, choices.length, index, seen);
  const kinds = [...new Set(choices)];
  seen.insist(count.rule, kinds.length <= 1, () =>
    breach(inWave(index), `one ${noun} for the whole event`, listed(kinds)),
  );
}

export function checkValue(parameter: Parameter, level: number, value: number, index: number, seen: Inspection): void {
  const possible = outcomesOf(parameter, level);
  seen.insist(parameter.rule, possible.includes(value), () =>
    breach(inWave(index), `a ${parameter.name} of ${anyOf(possible)} at level ${level}`, value),
  );
}

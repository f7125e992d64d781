import { lookUp, Miswritten } from '../support/errors.js';
import type { Scenario } from '../support/scenario.js';
import { step, steps, times } from '../support/step.js';
import type { Moment, Place } from '../support/words.js';

/** Where a zombie arrives, unless the scenario says. */
export const ARRIVAL_X = 900;

function momentsOf({ setup }: Scenario, moment: Moment): Moment[] {
  if (!('wave' in moment) || moment.wave !== 'every') return [moment];
  const length = setup.waves?.length ?? setup.waveCount;
  if (typeof length !== 'number')
    throw new Miswritten('"every wave" must come after the Given that says what waves there are');
  return times(length, (index) => ({ ...moment, wave: index + 1 }));
}

function script(scenario: Scenario, moment: Moment, action: object): void {
  (scenario.setup.script ??= []).push(...momentsOf(scenario, moment).map((each) => ({ ...each, ...action })));
}

export const scriptGivens = steps('Given', 'What the player and the plants do', [
  step(
    '{moment}, {zombie} is {word}',
    'It is killed, and enters ZS_Die, or removed.',
    (s, moment: Moment, zombie: string, fate: string) =>
      script(s, moment, { zombie, [lookUp('fate', fate, { killed: 'kill', removed: 'remove' })]: true }),
  ),
  step(
    '{moment}, {zombie} takes {float} damage',
    'The helmet takes it first.',
    (s, moment: Moment, zombie: string, damage: number) => script(s, moment, { zombie, damage }),
  ),
  step(
    '{moment}, {zombie} is moved to {place}',
    'It jumps to an X or a row.',
    (s, moment: Moment, zombie: string, move: Place) => script(s, moment, { zombie, move }),
  ),
  step(
    '{moment}, {zombie} enters the state {word}',
    'Sets its state.',
    (s, moment: Moment, zombie: string, state: string) => script(s, moment, { zombie, state }),
  ),
  step(
    '{moment}, {zombie} comes under {names}',
    'Sets its conditions.',
    (s, moment: Moment, zombie: string, conditions: string[]) => script(s, moment, { zombie, conditions }),
  ),
  step(
    '{moment}, a(n) {word} arrives as {zombie}',
    'It is announced to the circle, in row 0 at X 900.',
    (s, moment: Moment, type: string, id: string) => script(s, moment, { arrive: { id, type, row: 0, x: ARRIVAL_X } }),
  ),
  step(
    "{moment}, the wave's health becomes {int}",
    'Stands in for damage, on a clock with no zombies.',
    (s, moment: Moment, health: number) => script(s, moment, { health }),
  ),
  step('{moment}, the player taps the button', 'A tap on the next-wave button, shown or not.', (s, moment: Moment) =>
    script(s, moment, { tap: true }),
  ),
  step('{moment}, the player turns automatic next-wave {word}', 'On or off.', (s, moment: Moment, position: string) =>
    script(s, moment, { autoNext: lookUp('position', position, { on: true, off: false }) }),
  ),
  step(
    '{moment}, a {word} circle is activated',
    'A Ghost Horse acts, plain or costume.',
    (s, moment: Moment, circle: string) => script(s, moment, { circle }),
  ),
  step(
    '{moment}, the smoke of hole {int} is cleared{delay}',
    'A clearing completes, perhaps with an extra delay.',
    (s, moment: Moment, hole: number, extraDelay?: number) => script(s, moment, { clearSmoke: { hole, extraDelay } }),
  ),
  step(
    '{moment}, a blocker is {phrase} the {word} of pipe {int}',
    'It is "planted on" or "removed from" the entry or the exit.',
    (s, moment: Moment, change: string, end: string, pipe: number) =>
      script(s, moment, {
        [lookUp('change', change, { 'planted on': 'block', 'removed from': 'unblock' })]: { pipe, end },
      }),
  ),
]);

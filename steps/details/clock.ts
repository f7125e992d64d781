import type { Input, Output } from '../../protocol/operations.js';
import { SECONDS } from '../support/expected.js';
import type { Detail, Details } from './detail.js';
import { fromEvents } from './events.js';

type Clock = Input<'clock.run'>;
type Events = Output<'clock.run'>['events'];

const isBeforeLarge = (wave: number, { waveCount, flagSpacing }: Clock): boolean =>
  wave + 1 === waveCount || (wave + 1) % flagSpacing === 0;

/** The seconds from a wave's start to the first event of a kind, which must come before the next wave has started. */
function secondsUntil(kind: string, events: Events, wave: number): number | null {
  const index = events.findIndex((event) => event.event === 'wave-started' && event.wave === wave);
  const end = events.slice(index + 1).find(({ event }) => event === kind || event === 'wave-started');
  return index >= 0 && end?.event === kind ? Math.fround(end.time - events[index]!.time) : null;
}

/** One time for each chosen wave but the final one. A wave that never got that far has none. */
function timesUntil(kind: string, isChosen: (wave: number, clock: Clock, events: Events) => boolean): Detail {
  const read = ({ events }: Output<'clock.run'>, clock: Clock): (number | null)[] =>
    Array.from({ length: clock.waveCount - 1 }, (_, index) => index + 1)
      .filter((wave) => isChosen(wave, clock, events))
      .map((wave) => secondsUntil(kind, events, wave));
  return { 'clock.run': Object.assign(read, { kinds: [kind] }), slack: SECONDS };
}

export const clockDetails: Details = {
  'wave(s) started': fromEvents(['wave-started'], (events) => events.map(({ wave }) => wave!)),
  'announced wave(s)': fromEvents(['announced'], (events) => events.map(({ wave }) => wave! + 1)),
  'length(s) of the waves before a large one': timesUntil('wave-started', isBeforeLarge),
  'length(s) of the other waves': timesUntil('wave-started', (wave, clock) => !isBeforeLarge(wave, clock)),
  'time(s) to an announcement': timesUntil(
    'announced',
    (wave, clock, events) =>
      events.some((event) => event.event === 'announced' && event.wave === wave) ||
      // The automatic request may skip an announcement (NEXT-05).
      (isBeforeLarge(wave, clock) && !clock.autoNext),
  ),
  'time(s) to the button': timesUntil('button-shown', () => true),
};

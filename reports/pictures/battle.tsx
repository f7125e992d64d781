import type { VNode } from 'preact';
import { clipped } from '../text.js';
import { Lawn, LawnKey } from './lawn.js';
import type { BattleEvent, DepictedBattle, Comparison } from './depicted.js';
import { Timeline } from './timeline.js';
import { zombieStretches } from './tracks.js';
import { waveSpans } from './waves.js';

const MOST_EVENTS_ALONE = 50_000;
const MOST_EVENTS_OF_A_SIDE = 1500;
const OUTCOMES = new Map([
  ['victory', 'Won'],
  ['loss', 'Lost'],
  ['stopped', 'Stopped'],
]);

/** A timeline, and the lawn at any moment of it. It opens at `time`, or else when the lawn is at its fullest. */
export function BattlePicture({
  depicted,
  sides,
  ...given
}: { depicted: DepictedBattle } & Comparison<DepictedBattle>): VNode {
  const { battle } = depicted;
  const time = given.time ?? partingOf(sides);
  const isCompared = sides.length > 1 || time !== undefined;
  const events = battle.events.slice(0, isCompared ? eventsToDraw(battle.events, time) : MOST_EVENTS_ALONE);
  const isWhole = events.length === battle.events.length;
  const drawnUntil = isWhole ? battle.time : events.at(-1)!.time;
  const end = Math.max(1, time ?? 0, ...sides.map((side) => side.battle.time));
  return (
    <figure class="battle">
      <figcaption>
        {OUTCOMES.get(battle.outcome) ?? clipped(battle.outcome, 40)} at {battle.time.toFixed(2)} s.
        {time !== undefined && <strong> They part at {time.toFixed(2)} s.</strong>}
        {!isWhole && ` Only the first ${drawnUntil.toFixed(2)} s are drawn.`}
      </figcaption>
      <Timeline waves={waveSpans(events, drawnUntil).slice(0, 1000)} end={end} />
      <input type="range" aria-label="Time" min="0" max={end} step="any" value={time ?? fullestMoment(events)} />
      <div class="controls">
        <button type="button" aria-label="Previous event">
          ‹ Event
        </button>
        <button type="button">Play</button>
        <button type="button" aria-label="Next event">
          Event ›
        </button>
        <output aria-live="off" />
      </div>
      <div class="board">
        <div>
          <Lawn
            depicted={depicted}
            events={events}
            zombies={zombieStretches(events, isWhole ? battle.zombies : [], drawnUntil)}
          />
          <LawnKey depicted={depicted} events={events} />
        </div>
        <ol class="events" aria-label="The latest events" tabIndex={0}>
          {events.map((event) => {
            const words = depicted.wordsFor(event);
            return (
              words && (
                <li data-time={event.time} hidden>
                  <b>{event.time.toFixed(2)}</b> {clipped(words, 200)}
                </li>
              )
            );
          })}
        </ol>
      </div>
    </figure>
  );
}

/** The time of the first event that is not the same on both sides. */
function partingOf([ours, theirs]: readonly DepictedBattle[]): number | undefined {
  if (!ours || !theirs) return undefined;
  const [a, b] = [ours.battle.events, theirs.battle.events];
  const textOf = (event?: BattleEvent): string => JSON.stringify({ ...event, draws: undefined });
  const index = (a.length > b.length ? a : b).findIndex((_, at) => textOf(a[at]) !== textOf(b[at]));
  return Math.min(...[a[index] ?? ours.battle, b[index] ?? theirs.battle].map(({ time }) => time));
}

/** A long battle is drawn to a little past the moment of parting, as a report may hold many. */
function eventsToDraw(events: readonly BattleEvent[], time = 0): number {
  const parting = events.findLastIndex((event) => event.time <= time);
  return Math.min(Math.max(MOST_EVENTS_OF_A_SIDE, parting + 300), 4 * MOST_EVENTS_OF_A_SIDE);
}

function fullestMoment(events: readonly BattleEvent[]): number {
  let [count, most, moment] = [0, 0, 0];
  for (const { event, time } of events) {
    count += Number(event === 'created') - Number(event === 'erased');
    if (count > most) [most, moment] = [count, time];
  }
  return moment;
}

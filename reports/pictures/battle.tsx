import type { VNode } from 'preact';
import { clipped } from '../../language/text.js';
import { Conventions, Ending } from './circumstances.js';
import type { DepictedBattle } from './depicted.js';
import { fixturesOf } from './fixtures.js';
import { Lawn, LawnKey, Roll, streetEnd, type Staged } from './lawn.js';
import { Log, MarkedEvent } from './log.js';
import { fullestMoment, livesNamedBy, piecesOf } from './pieces.js';
import { Readings } from './readings.js';
import { replayOf } from './replay.js';
import { clockTime, say } from './say.js';
import { EachSide } from './sides.js';
import { Timeline } from './timeline.js';
import type { Words } from './words.js';

// A report may hold many marked battles.
const MOST_EVENTS = 50_000;
const MOST_EVENTS_AROUND_A_MARK = 2000;

function staged(battles: readonly DepictedBattle[]): Staged[] {
  const replays = battles.map((battle) => replayOf(battle, battle.mark ? MOST_EVENTS_AROUND_A_MARK : MOST_EVENTS));
  const markedSteps = replays.flatMap(({ markedStep }) => markedStep ?? []);
  return replays.map((replay) => {
    const pieces = piecesOf(replay).slice(0, MOST_EVENTS);
    const markedLives = markedSteps.flatMap((step) => livesNamedBy(step, pieces));
    return { ...replay, pieces, markedLives, fixtures: fixturesOf(replay) };
  });
}

/** One battle, or two under one slider. It opens at the mark, or else when the lawn is at its fullest. */
export function BattlePicture({ battles }: { battles: readonly DepictedBattle[] }): VNode {
  const sides = staged(battles);
  const { words, request, mark, markedTime, pieces } = sides[0]!;
  const end = Math.max(1, markedTime ?? 0, ...sides.map((side) => side.end));
  const furthest = streetEnd(sides);
  return (
    <figure class="battle" data-words={JSON.stringify({ ...words.controls, seconds: words.seconds })}>
      <figcaption>
        <EachSide sides={sides}>{(side) => <Ending replay={side} />}</EachSide>
        {request && <Conventions request={request} words={words} />}
      </figcaption>
      {mark && (
        <div class="marked-moment">
          <strong>▶ {clipped(mark.sentence, 600)}</strong>
          {sides.some(({ markedStep }) => markedStep) && (
            <EachSide sides={sides}>{(side, other) => <MarkedEvent replay={side} other={other} />}</EachSide>
          )}
        </div>
      )}
      <Timeline sides={sides} end={end} />
      <input
        type="range"
        aria-label={words.controls.time}
        min="0"
        max={end}
        step="any"
        value={markedTime ?? fullestMoment(pieces)}
      />
      <Controls words={words} markedTime={markedTime} />
      <EachSide sides={sides} class="lawns">
        {(side) => [<Readings replay={side} />, <Lawn side={side} furthest={furthest} />, <p class="picked-piece" />]}
      </EachSide>
      <LawnKey sides={sides} />
      <EachSide sides={sides}>
        {(side) => (
          <div class="accounts">
            <Log replay={side} />
            <Roll side={side} />
          </div>
        )}
      </EachSide>
    </figure>
  );
}

function Controls({ words, markedTime }: { words: Words; markedTime?: number }): VNode {
  const { controls } = words;
  return (
    <div class="controls">
      <button type="button" name="previous" aria-label={controls.previousInFull}>
        {controls.previous}
      </button>
      <button type="button" name="play">
        {controls.play}
      </button>
      <button type="button" name="next" aria-label={controls.nextInFull}>
        {controls.next}
      </button>
      {markedTime !== undefined && (
        <button type="button" name="back">
          ▶ {say(words.mark.back, { time: clockTime(markedTime) })}
        </button>
      )}
      <output aria-live="off" />
    </div>
  );
}

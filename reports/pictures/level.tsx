import { flatRollup, rollups, sum } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import { clipped, percent } from '../../language/text.js';
import { saySeeds } from './circumstances.js';
import type { DepictedLevel, Level, Wording } from './depicted.js';
import { say, typeIn } from './say.js';
import { EachSide } from './sides.js';

const MOST_WAVES = 100;
const MOST_TYPES = 16;
const MOST_ENTRIES = 40;
const HUES = 8;

type Wave = Level['waves'][number];

/** A leader is added for free. */
const boughtIn = ({ zombies }: Wave): Wave['zombies'] => zombies.filter(({ leader }) => !leader);
const drawnWaves = ({ level }: DepictedLevel): Wave[] => level.waves.slice(0, MOST_WAVES);

function spendingOf(wave: Wave, { costs }: DepictedLevel): [type: string, points: number][] {
  return rollups(
    boughtIn(wave),
    (zombies) => sum(zombies, ({ type }) => costs.get(type)),
    ({ type }) => type,
  ).sort(([a], [b]) => (a < b ? -1 : 1));
}

const pointsOf = (wave: Wave, side: DepictedLevel): number => sum(spendingOf(wave, side), ([, points]) => points);

/** Budget against spending for each wave of one level, or of two. */
export function LevelPicture({ levels }: { levels: readonly DepictedLevel[] }): VNode {
  const { words, costs, streams } = levels[0]!;
  const extents = levels.flatMap((side) => drawnWaves(side).flatMap((wave) => [wave.budget, pointsOf(wave, side)]));
  const share = scaleLinear([0, Math.max(1, ...extents)], [0, 1]).clamp(true);
  const waves = levels.flatMap(drawnWaves);
  const types = [...new Set(waves.flatMap(boughtIn).map(({ type }) => type))].sort();
  const hueOf = (type: string): string => `hue-${types.indexOf(type) % HUES}`;
  const notes = [streams && saySeeds(streams, words), words.level.key, waves.some(({ jam }) => jam) && words.level.jam];
  return (
    <figure class="level">
      <figcaption>
        <p class="quiet">{notes.filter(Boolean).join(' ')}</p>
        <ul class="key">
          {types.slice(0, MOST_TYPES).map((type) => (
            <li>
              <i class={`swatch ${hueOf(type)}`} /> {clipped(say(words.level.type, typeIn(type, levels[0]!)), 100)}{' '}
              <span class="quiet">{say(words.level.cost, { cost: costs.get(type) ?? '?' })}</span>
            </li>
          ))}
        </ul>
      </figcaption>
      <EachSide sides={levels}>
        {(side, other) => (
          <>
            <p class="quiet">{clipped(outlineOf(side), 1000)}</p>
            <ol>
              {drawnWaves(side).map((wave, index) => (
                <li class={index + 1 === side.markedWave ? 'parting' : undefined}>
                  <b>{index + 1}</b>
                  <div class="spending" aria-hidden="true">
                    {spendingOf(wave, side)
                      .slice(0, MOST_TYPES)
                      .map(([type, points]) => (
                        <i class={hueOf(type)} style={{ width: percent(share(points)) }} />
                      ))}
                    <span style={{ width: percent(share(wave.budget)) }} />
                  </div>
                  <span class="points">
                    {pointsOf(wave, side)} <span class="quiet">{say(words.level.budget, wave)}</span>
                  </span>
                  <Contents
                    wave={wave}
                    side={side}
                    partsFrom={index + 1 === side.markedWave && (other?.level.waves[index] ?? wave)}
                  />
                </li>
              ))}
            </ol>
            {side.level.waves.length > MOST_WAVES && (
              <p class="quiet">{say(words.level.excerpt, { count: MOST_WAVES })}</p>
            )}
          </>
        )}
      </EachSide>
    </figure>
  );
}

function outlineOf({ level, words }: DepictedLevel): string {
  return [
    say(words.level.waves, { count: level.waves.length, spacing: level.flagSpacing }),
    ...level.smokeHoles.map((hole) => say(words.level.hole, hole)),
    ...level.pipes.map((pipe) => say(words.level.pipe, pipe)),
  ].join(' ');
}

/** What a wave holds. Where it parts from another, what that one lacks stands out. */
function Contents({ wave, side, partsFrom }: { wave: Wave; side: Wording; partsFrom: Wave | false }): VNode {
  const theirs = partsFrom && [...tagsOf(partsFrom, side), ...rosterOf(partsFrom, side)];
  const entries = (texts: string[], kind: string): VNode[] =>
    texts
      .slice(0, MOST_ENTRIES)
      .map((text) => <span class={theirs && !theirs.includes(text) ? `${kind} differs` : kind}>{text}</span>);
  return (
    <p>
      {partsFrom && <strong class="tag">{side.words.level.parting}</strong>}
      {entries(tagsOf(wave, side), 'tag')}
      {entries(rosterOf(wave, side), 'bought')}
    </p>
  );
}

function rosterOf(wave: Wave, { words, nameOf }: Wording): string[] {
  return flatRollup(
    boughtIn(wave),
    ({ length }) => length,
    ({ type }) => type,
    ({ level }) => level,
  )
    .sort(([a, first], [b, second]) => (a === b ? first - second : a < b ? -1 : 1))
    .map(([type, level, count]) => say(words.level.zombies, { count, type: nameOf(type), level }));
}

function tagsOf(wave: Wave, { words: { level: words }, nameOf }: Wording): string[] {
  const { flag, flagZombie, final, jam, portals, dinos, zombies, plantFood } = wave;
  const named = (phrase: string, values: { type: string }): string =>
    say(phrase, { ...values, type: nameOf(values.type) });
  return [
    ...(flag ? [words.flag] : []),
    ...(final ? [words.final] : []),
    ...(flagZombie ? [named(words.flagZombie, { type: flagZombie })] : []),
    ...(jam ? [say(words.music, { jam: nameOf(jam, 'music') })] : []),
    ...portals.map((portal) => say(words.portal, { ...portal, family: nameOf(portal.family, 'family') })),
    ...dinos.map((dino) => say(words.dinosaur, { ...dino, type: nameOf(dino.type, 'dinosaur') })),
    ...zombies.filter(({ leader }) => leader).map((leader) => named(words.leader, leader)),
    ...(plantFood > 0 ? [say(words.plantFood, { count: plantFood })] : []),
  ];
}

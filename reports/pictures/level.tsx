import { group } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import { clipped, percent, plural } from '../text.js';
import type { Comparison, Level, DepictedLevel } from './depicted.js';

const MOST_WAVES = 100;
const MOST_TYPES = 16;
const HUES = 8;

type Wave = Level['waves'][number];

interface Purchase {
  type: string;
  count: number;
  points: number;
}

/** A leader is added for free, so it is no purchase. */
function purchasesOf({ zombies }: Wave, costs: DepictedLevel['costs']): Purchase[] {
  const bought = zombies.filter(({ leader }) => !leader);
  return [...group(bought, ({ type }) => type)]
    .map(([type, { length }]) => ({ type, count: length, points: length * (costs.get(type) ?? 0) }))
    .sort((a, b) => (a.type < b.type ? -1 : 1));
}

const pointsOf = (purchases: readonly Purchase[]): number => purchases.reduce((sum, { points }) => sum + points, 0);

function drawnWaves({ level, costs }: DepictedLevel): { wave: Wave; purchases: Purchase[] }[] {
  return level.waves.slice(0, MOST_WAVES).map((wave) => ({ wave, purchases: purchasesOf(wave, costs) }));
}

/** Budget against spending for each wave. */
export function LevelPicture({
  depicted,
  sides,
  wave: marked,
}: { depicted: DepictedLevel } & Comparison<DepictedLevel>): VNode {
  const { level, costs } = depicted;
  const waves = drawnWaves(depicted);
  const everyWave = sides.flatMap(drawnWaves);
  const most = Math.max(1, ...everyWave.map(({ wave, purchases }) => Math.max(wave.budget, pointsOf(purchases))));
  const share = scaleLinear([0, most], [0, 1]).clamp(true);
  const types = [...new Set(everyWave.flatMap(({ purchases }) => purchases.map(({ type }) => type)))].sort();
  const hueOf = (type: string): string => `hue-${types.indexOf(type) % HUES}`;
  const fixtures = [
    ...level.smokeHoles.map(({ row, column }) => `smoke hole in row ${row}, column ${column}`),
    ...level.pipes.map((pipe) => `pipe in row ${pipe.row}, column ${pipe.entryColumn} to ${pipe.exitColumn}`),
  ];
  return (
    <figure class="level">
      <figcaption>
        <p class="quiet">
          {plural(level.waves.length, 'wave')}, a flag every {level.flagSpacing}
          {clipped(fixtures.map((text) => `; ${text}`).join(''), 1000)}. The outline is a wave's budget, and the bars
          are what its roster costs.
          {level.waves.some(({ jam }) => jam) && ' Music replaces zombies without regard to the budget.'}
        </p>
        <ul class="key">
          {types.slice(0, MOST_TYPES).map((type) => (
            <li>
              <i class={`swatch ${hueOf(type)}`} /> {clipped(type, 60)}{' '}
              <span class="quiet">{costs.get(type) ?? '?'}</span>
            </li>
          ))}
        </ul>
      </figcaption>
      <ol>
        {waves.map(({ wave, purchases }, index) => (
          <li class={index + 1 === marked ? 'parting' : undefined}>
            <b>{index + 1}</b>
            <div class="spending" aria-hidden="true">
              {purchases.slice(0, MOST_TYPES).map(({ type, points }) => (
                <i class={hueOf(type)} style={{ width: percent(share(points)) }} />
              ))}
              <span style={{ width: percent(share(wave.budget)) }} />
            </div>
            <span class="points">
              {pointsOf(purchases)} <span class="quiet">of {wave.budget}</span>
            </span>
            <p>
              {index + 1 === marked && <strong class="tag">▶ they part here</strong>}
              {tagsOf(wave).map((tag) => (
                <span class="tag">{clipped(tag, 100)}</span>
              ))}
              <span class="quiet">
                {clipped(purchases.map(({ type, count }) => `${count} ${type}`).join(', '), 400)}
              </span>
            </p>
          </li>
        ))}
      </ol>
      {level.waves.length > MOST_WAVES && <p class="quiet">Only the first {MOST_WAVES} waves are drawn.</p>}
    </figure>
  );
}

function tagsOf({ flag, final, jam, portals, dinos, zombies, plantFood }: Wave): string[] {
  return [
    ...(flag ? ['⚑ flag'] : []),
    ...(final ? ['■ final'] : []),
    ...(jam ? [`♪ ${jam}`] : []),
    ...portals.map(({ family, row, column }) => `◎ ${family} portal, row ${row}, column ${column}`),
    ...dinos.map(({ type, row }) => `▲ ${type}, row ${row}`),
    ...zombies.filter(({ leader }) => leader).map(({ type }) => `★ leader ${type}`),
    ...(plantFood > 0 ? [`✚ ${plantFood} plant food`] : []),
  ].slice(0, MOST_TYPES);
}

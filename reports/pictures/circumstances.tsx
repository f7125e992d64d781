import { groups } from 'd3-array';
import type { VNode } from 'preact';
import type { BattleRequest } from './depicted.js';
import type { Replay } from './replay.js';
import { clockTime, say } from './say.js';
import type { Words } from './words.js';

/** "Seed 7.", or each seed with its streams if they differ. A stream that is given as a tape has none. */
export function saySeeds(streams: Record<string, object>, { setup, comma }: Words): string {
  const seeded = Object.entries(streams).flatMap(([name, source]) =>
    'seed' in source ? { name, seed: source.seed } : [],
  );
  const seeds = groups(seeded, ({ seed }) => seed).map(([seed, sharing]) =>
    sharing.length === Object.keys(streams).length
      ? String(seed)
      : say(setup.ofStreams, { seed, streams: sharing.map(({ name }) => name).join(comma) }),
  );
  return seeds.length > 0 ? say(setup.seed, { seeds: seeds.join(comma) }) : '';
}

/** How the battle was set up. */
export function Conventions({ request, words }: { request: BattleRequest; words: Words }): VNode {
  const { streams, lifetime, walking, autoNext, rush, script = [], tickRate } = request;
  const { setup } = words;
  const sentences = [
    saySeeds(streams, words),
    lifetime === undefined ? setup.noLifetime : say(setup.lifetime, { lifetime }),
    walking ? setup.walking : setup.standing,
    autoNext && setup.autoNext,
    rush && setup.rush,
    script.length > 0 && say(setup.script, { count: script.length }),
    tickRate !== undefined && say(setup.tickRate, { tickRate }),
  ];
  return <p class="conventions quiet">{sentences.filter(Boolean).join(' ')}</p>;
}

/** How it ended and, if it was stopped, what was in the way. */
export function Ending({ replay }: { replay: Replay }): VNode {
  const { battle, steps, end, excerpt, words } = replay;
  const { endings, comma } = words;
  const last = steps.findLast(({ event }) => event === 'won' || event === 'lost');
  const outcome = battle.outcome ?? (last ? (last.event === 'won' ? 'victory' : 'loss') : 'unknown');
  const { clock, zombies = [], portals = [] } = (outcome === 'stopped' && battle.blockers) || {};
  const listed = (phrase: string, ids: string[]): string[] =>
    ids.length > 0 ? [say(phrase, { count: ids.length, ids: ids.join(comma) })] : [];
  const blockers = [
    ...(clock ? [endings.clock] : []),
    ...listed(endings.zombies, zombies),
    ...listed(endings.portals, portals),
  ];
  return (
    <div class="ending">
      <p>
        {say(endings[outcome], { time: clockTime(battle.time ?? last?.at ?? end) })}
        {blockers.length > 0 && ` ${endings.blocked}`}
      </p>
      {blockers.length > 0 && (
        <ul>
          {blockers.map((blocker) => (
            <li>{blocker}</li>
          ))}
        </ul>
      )}
      {excerpt.steps.length < steps.length && (
        <p class="quiet">
          {say(endings.excerpt, { from: clockTime(excerpt.from), until: clockTime(excerpt.until ?? end) })}
        </p>
      )}
    </div>
  );
}

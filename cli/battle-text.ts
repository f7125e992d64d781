import type { BattleEvent } from '../engine/battle/events.js';
import type { Input, Output } from '../protocol/operations.js';
import { arrival, figure, groupHeading, wordsFor } from './battle-words.js';
import { colour, oneLine, plural } from './terminal.js';

type Request = Input<'battle.run'>;
type Trace = Output<'battle.run'>;

interface Line {
  time: number;
  text: string;
  startsWave?: boolean;
  /** The zombies that a heading applies to. */
  zombies?: string[];
}

const MOST_NAMED = 12;

/** A battle as a timeline for a person. */
export function battleText(request: Request, trace: Trace): string[] {
  const { world, level, waves } = request.level;
  const lines = timeline(trace.events);
  return [
    colour.bold(`${world}, level ${level}: ${plural(waves.length, 'wave')}`),
    conventions(request),
    '',
    ...lines.flatMap((line, index) => lineText(line, lines[index - 1])),
    '',
    ...ending(trace),
    colour.dim("Zombie 3.2 is wave 3's second, and p1.2 the first portal's. L is its level. Rows count from 0."),
  ];
}

function conventions({ lifetime, walking, autoNext, rush, conveyor, countdown }: Request): string {
  const life = lifetime === undefined ? 'have no lifetime' : `die after ${lifetime} s`;
  const on = [
    autoNext && ' Automatic next-wave is on.',
    rush && ' The rush is on.',
    conveyor && ' The level has a conveyor.',
    countdown !== undefined && ` The level sets a countdown of ${figure(countdown)} s.`,
  ].filter(Boolean);
  return `Zombies ${life} and ${walking ? 'walk' : 'stand still'}.${on.join('')}`;
}

function timeline(events: readonly BattleEvent[]): Line[] {
  const lines: Line[] = [];
  const created = new Map<string, BattleEvent<'created'>>();
  const groups = new Map<string, string[]>();
  for (const event of events) {
    const { time } = event;
    const heading = groupHeading(event);
    if (event.event === 'created') created.set(event.zombie, event);
    else if (event.event === 'placed') lines.push({ time, text: arrival(created.get(event.zombie)!, event) });
    else if (event.event === 'wave-started') lines.push({ time, text: `Wave ${event.wave}`, startsWave: true });
    else if (heading && 'zombie' in event) {
      const key = `${time} ${heading}`;
      if (!groups.has(key)) lines.push({ time, text: heading, zombies: groups.set(key, []).get(key) });
      groups.get(key)!.push(event.zombie);
    } else {
      const text = wordsFor(event);
      if (text) lines.push({ time, text });
    }
  }
  return lines;
}

function lineText({ time, text, startsWave, zombies }: Line, previous?: Line): string[] {
  const stamp = (startsWave || time !== previous?.time ? `${figure(time)} s` : '').padStart(10);
  if (startsWave) return ['', `${stamp}  ${colour.bold(text)}`];
  return [`${stamp}    ${oneLine(zombies ? `${text}: ${listed(zombies)}` : text)}`];
}

function listed(ids: readonly string[]): string {
  const more = ids.length - MOST_NAMED;
  return ids.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function ending({ outcome, time, blockers }: Trace): string[] {
  if (outcome !== 'stopped') return [colour.bold(`${outcome === 'loss' ? 'Loss' : 'Victory'} at ${figure(time)} s.`)];
  const { clock, zombies, portals } = blockers;
  return [
    colour.bold(`Stopped at the time limit of ${figure(time)} s (--until). In the way of victory:`),
    ...(clock ? ['  the wave clock, which has not finished'] : []),
    ...(zombies.length > 0 ? [`  ${plural(zombies.length, 'zombie')}: ${listed(zombies)}`] : []),
    ...(portals.length > 0 ? [`  ${plural(portals.length, 'portal')}: ${listed(portals)}`] : []),
  ];
}

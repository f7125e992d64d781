import type { BattleEvent } from '../../engine/battle/events.js';
import { PUNCTUATION, translated, TRANSLATION_NOTICE, type Lang } from '../../language/language.js';
import { labelOf } from '../../language/names.js';
import { plural } from '../../language/text.js';
import type { Input, Output } from '../../protocol/operations.js';
import { colour, oneLine } from '../terminal.js';
import { arrival, figure, groupHeading, wordsFor } from './battle-words.js';
import { padded } from './columns.js';
import { LEVEL_WORDS } from './level-words.js';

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

const WORDS = translated(
  {
    zombies: (lifetime: number | undefined, walking?: boolean) =>
      `Zombies ${lifetime === undefined ? 'have no lifetime' : `die after ${lifetime} s`} and ${walking ? 'walk' : 'stand still'}.`,
    autoNext: 'Automatic next-wave is on.',
    rush: 'The rush is on.',
    conveyor: 'The level has a conveyor.',
    countdown: (seconds: string) => `The level sets a countdown of ${seconds} s.`,
    seconds: (seconds: string) => `${seconds} s`,
    more: (count: number) => ` and ${count} more`,
    victory: (seconds: string) => `Victory at ${seconds} s.`,
    loss: (seconds: string) => `Loss at ${seconds} s.`,
    stopped: (seconds: string) => `Stopped at the time limit of ${seconds} s (--until). In the way of victory:`,
    clock: 'the wave clock, which has not finished',
    zombieCount: (count: number) => plural(count, 'zombie'),
    portalCount: (count: number) => plural(count, 'portal'),
    key: "Zombie 3.2 is wave 3's second, and p1.2 the first portal's. L is its level. Rows count from 0.",
  },
  {
    zombies: (lifetime, walking) =>
      `僵尸${lifetime === undefined ? '没有存活时限' : `在出现 ${lifetime} 秒后死亡`}，${walking ? '会行走' : '原地不动'}。`,
    autoNext: '自动下一波已开启。',
    rush: '入场冲刺已开启。',
    conveyor: '本关有传送带。',
    countdown: (seconds) => `本关的倒计时为 ${seconds} 秒。`,
    seconds: (seconds) => `${seconds} 秒`,
    more: (count) => `，另有 ${count} 个`,
    victory: (seconds) => `${seconds} 秒时胜利。`,
    loss: (seconds) => `${seconds} 秒时失败。`,
    stopped: (seconds) => `到达 ${seconds} 秒的时限（--until），战斗停止。阻碍胜利的有：`,
    clock: '尚未结束的波次时钟',
    zombieCount: (count) => `${count} 只僵尸`,
    portalCount: (count) => `${count} 个传送门`,
    key: '僵尸 3.2 是第 3 波的第二只，p1.2 是第一个传送门的第二只。“级”是它的等级。行从 0 数起。',
  },
);

/** A battle as a timeline for a person. */
export function battleText(request: Request, trace: Trace, lang: Lang): string[] {
  const { world, level, waves } = request.level;
  const lines = timeline(trace.events, lang);
  return [
    colour.bold(LEVEL_WORDS[lang].title(labelOf('world', world, lang), level, waves.length)),
    conventions(request, lang),
    '',
    ...lines.flatMap((line, index) => lineText(line, lines[index - 1], lang)),
    '',
    ...ending(trace, lang),
    ...[WORDS[lang].key, ...TRANSLATION_NOTICE[lang]].map(colour.dim),
  ];
}

function conventions({ lifetime, walking, autoNext, rush, conveyor, countdown }: Request, lang: Lang): string {
  const words = WORDS[lang];
  const sentences = [
    words.zombies(lifetime, walking),
    autoNext && words.autoNext,
    rush && words.rush,
    conveyor && words.conveyor,
    countdown !== undefined && words.countdown(figure(countdown)),
  ];
  return PUNCTUATION[lang].sentences(sentences.filter((sentence) => typeof sentence === 'string'));
}

function timeline(events: readonly BattleEvent[], lang: Lang): Line[] {
  const lines: Line[] = [];
  const created = new Map<string, BattleEvent<'created'>>();
  const groups = new Map<string, string[]>();
  for (const event of events) {
    const { time } = event;
    const heading = groupHeading(event, lang);
    if (event.event === 'created') created.set(event.zombie, event);
    else if (event.event === 'placed') lines.push({ time, text: arrival(created.get(event.zombie)!, event, lang) });
    else if (event.event === 'wave-started')
      lines.push({ time, text: LEVEL_WORDS[lang].wave(event.wave), startsWave: true });
    else if (heading && 'zombie' in event) {
      const key = `${time} ${heading}`;
      if (!groups.has(key)) lines.push({ time, text: heading, zombies: groups.set(key, []).get(key) });
      groups.get(key)!.push(event.zombie);
    } else {
      const text = wordsFor(event, lang);
      if (text) lines.push({ time, text });
    }
  }
  return lines;
}

function lineText({ time, text, startsWave, zombies }: Line, previous: Line | undefined, lang: Lang): string[] {
  const stamp = padded(startsWave || time !== previous?.time ? WORDS[lang].seconds(figure(time)) : '', 10, 'right');
  if (startsWave) return ['', `${stamp}  ${colour.bold(text)}`];
  return [`${stamp}    ${oneLine(zombies ? listed(text, zombies, lang) : text)}`];
}

function listed(heading: string, ids: readonly string[], lang: Lang): string {
  const { labelled, list } = PUNCTUATION[lang];
  const more = ids.length - MOST_NAMED;
  return labelled(heading, list(ids.slice(0, MOST_NAMED)) + (more > 0 ? WORDS[lang].more(more) : ''));
}

function ending({ outcome, time, blockers }: Trace, lang: Lang): string[] {
  const words = WORDS[lang];
  const verdict = colour.bold(words[outcome](figure(time)));
  if (outcome !== 'stopped') return [verdict];
  const { clock, zombies, portals } = blockers;
  return [
    verdict,
    ...(clock ? [`  ${words.clock}`] : []),
    ...(zombies.length > 0 ? [`  ${listed(words.zombieCount(zombies.length), zombies, lang)}`] : []),
    ...(portals.length > 0 ? [`  ${listed(words.portalCount(portals.length), portals, lang)}`] : []),
  ];
}

import type { BattleEvent } from '../../engine/battle/events.js';
import type { LoggedLevel } from '../../files/play-log/read.js';
import type { Cause } from '../../harness/chapters/clock/causes.js';
import type { Span } from '../../harness/chapters/clock/spans.js';
import type { Finding } from '../../harness/judge/inspection.js';
import type { Play } from '../../harness/judge/play/play.js';
import type { Entry } from '../../harness/judge/play/setting.js';
import { PUNCTUATION, translated, TRANSLATION_NOTICE, type Lang } from '../../language/language.js';
import { labelOf } from '../../language/names.js';
import { EVENTS } from '../../protocol/events.js';
import { colour, oneLine } from '../terminal.js';
import { figure, wordsFor } from './battle-words.js';
import { padded } from './columns.js';
import { LEVEL_WORDS } from './level-words.js';

/** The end of one wave, or of the countdown, and what can have caused it. */
export interface Advance {
  span: Span;
  causes: Cause[];
}

const CAUSES = translated<Record<Cause, string>>(
  {
    countdown: 'the countdown ran out',
    deadline: 'its deadline came',
    health: 'its health fell to the threshold',
    'four-seconds': 'its health had fallen to the threshold, and its four seconds were up',
    tap: 'the player tapped the button',
    automatic: 'automatic next-wave made its request',
    'unseen-harm': 'harm that is not logged took its health to the threshold',
    'unseen-request': 'a tap or an automatic request that is not logged brought it on',
  },
  {
    countdown: '倒计时结束',
    deadline: '到了截止时间',
    health: '生命值降到了阈值',
    'four-seconds': '生命值已降到阈值，且已满四秒',
    tap: '玩家点击了按钮',
    automatic: '自动下一波发出了请求',
    'unseen-harm': '未记录的伤害使生命值降到了阈值',
    'unseen-request': '未记录的点击或自动请求使它提前到来',
  },
);

const WORDS = translated(
  {
    title: (world = 'An unknown world', level?: number) => (level === undefined ? world : `${world}, level ${level}`),
    source: (place: string, frame: number) => `As logged from ${place}, with frames of up to ${frame} s.`,
    seconds: (seconds: string) => `${seconds} s`,
    after: (seconds: string, wave: number) => `${seconds} s after ${wave === 0 ? "the level's start" : `wave ${wave}`}`,
    or: ', or ',
    announced: (seconds: number) => `and the announcement added ${seconds} s`,
    unexplained: 'nothing explains this',
    noPlan: 'Without the level number there is no telling why each wave came. --level supplies it.',
    arrives: (who: string, row?: number) => `${who} arrives${row === undefined ? '' : ` in row ${row}`}`,
    died: (who: string) => `${who} dies`,
    zombie: 'a zombie',
    finished: 'The wave clock is finished',
    won: 'Victory',
    key: 'The first column is the line in the log. Rows count from 0.',
  },
  {
    title: (world = '未知世界', level) => (level === undefined ? world : `${world}，第 ${level} 关`),
    source: (place, frame) => `记录自 ${place}，每帧最长 ${frame} 秒。`,
    seconds: (seconds) => `${seconds} 秒`,
    after: (seconds, wave) => `${wave === 0 ? '关卡开始' : `第 ${wave} 波`}之后 ${seconds} 秒`,
    or: '，或者',
    announced: (seconds) => `预告又加了 ${seconds} 秒`,
    unexplained: '没有任何规则能解释',
    noPlan: '不知道关卡号，就无法判断每一波到来的原因。可用 --level 提供。',
    arrives: (who, row) => `${who} 出现${row === undefined ? '' : `在第 ${row} 行`}`,
    died: (who) => `${who} 死亡`,
    zombie: '一只僵尸',
    finished: '波次时钟结束',
    won: '胜利',
    key: '第一列是日志中的行号。行从 0 数起。',
  },
);

function reasonFor({ game }: Play, { span, causes }: Advance, isFaulted: boolean, lang: Lang): string {
  const words = WORDS[lang];
  const { list, labelled } = PUNCTUATION[lang];
  const isAnnounced = span.nextIsLarge && causes.every((cause) => ['deadline', 'health'].includes(cause));
  const why = [
    causes.map((cause) => CAUSES[lang][cause]).join(words.or),
    ...(isAnnounced ? [words.announced(game.settings.HugeWaveDelay)] : []),
  ];
  return labelled(
    words.after(figure(span.advance!.time - span.start), span.wave),
    isFaulted || causes.length === 0 ? words.unexplained : list(why),
  );
}

/** An event that lacks some of its fields is told by those that it has. Undefined if it is not worth a line. */
function eventText(entry: Entry, lang: Lang): string | undefined {
  const words = WORDS[lang];
  const { zombieLevel, leader } = LEVEL_WORDS[lang];
  if (entry.event === 'died') return words.died(entry.zombie ?? words.zombie);
  if (entry.event === 'created') {
    const { zombie = words.zombie, type, level, row } = entry;
    const marks = [
      type && labelOf('type', type, lang),
      level !== undefined && zombieLevel(level),
      entry.leader && leader,
    ];
    return words.arrives([zombie, ...marks].filter(Boolean).join(' '), row);
  }
  const fields = Object.keys(EVENTS[entry.event].fields);
  const shown = Object.entries(entry).filter(([field]) => fields.includes(field));
  if (shown.length === fields.length) return wordsFor(entry as BattleEvent, lang);
  return [entry.event, ...shown.map(([field, value]) => `${field}=${String(value)}`)].join(' ');
}

function headingOf(play: Play, entry: Entry, lang: Lang): string | undefined {
  if (entry.event === 'won' || entry.event === 'finished') return WORDS[lang][entry.event];
  return entry.event === 'wave-started'
    ? LEVEL_WORDS[lang].wave(play.starts.find(({ index }) => index === entry.index)!.wave)
    : undefined;
}

/** A logged level as a timeline for a person. Each finding stands under its line. */
export function loggedBattleText(
  logged: LoggedLevel,
  play: Play,
  advances: readonly Advance[],
  findings: readonly Finding[],
  lang: Lang,
): string[] {
  const words = WORDS[lang];
  const faults = (line: number | undefined): string[] =>
    findings
      .filter((finding) => finding.line === line)
      .map(({ rule, where, expected, actual }) =>
        colour.red(oneLine(`${' '.repeat(20)}${rule}  ${where}: expected ${expected}; got ${actual}`)),
      );
  const timeline = play.entries.flatMap((entry) => {
    const { line, time } = entry;
    const [heading, wrong] = [headingOf(play, entry, lang), faults(line)];
    const advance = advances.find(({ span }) => span.advance!.line === line);
    const isFaulted = findings.some((finding) => finding.line === line && finding.aspect === 'timing');
    const stamp = `${String(line).padStart(6)}${padded(words.seconds(figure(time)), 12, 'right')}`;
    if (heading)
      return [
        '',
        `${stamp}  ${colour.bold(heading)}${advance ? `  ${reasonFor(play, advance, isFaulted, lang)}` : ''}`,
        ...wrong,
      ];
    const text = eventText(entry, lang) ?? (wrong.length > 0 ? entry.event : undefined);
    return text === undefined ? [] : [`${stamp}    ${oneLine(text)}`, ...wrong];
  });
  return [
    colour.bold(words.title(play.world && labelOf('world', play.world, lang), play.level)),
    oneLine(words.source(`${logged.file}:${logged.line}`, play.frame)),
    ...(play.plan ? [] : [words.noPlan]),
    ...(play.entries[0]?.line === logged.line ? [] : faults(logged.line)),
    ...timeline,
    '',
    ...[words.key, ...TRANSLATION_NOTICE[lang]].map(colour.dim),
  ];
}

import type {
  BattleEvent,
  DeadlineCause,
  DeathCause,
  Drop,
  EventKind,
  MoveCause,
  PipeEnd,
} from '../../engine/battle/events.js';
import { PUNCTUATION, translated, type Lang } from '../../language/language.js';
import { labelOf } from '../../language/names.js';
import { LEVEL_WORDS } from './level-words.js';

/** Enough digits to tell updates apart, without float32's tail. */
export function figure(value: number): string {
  return String(Number(value.toFixed(3)));
}

const at = translated(
  ({ x, row }: { x: number; row: number }) => `row ${row}, X ${Number(x.toFixed(1))}`,
  ({ x, row }) => `第 ${row} 行，X ${Number(x.toFixed(1))}`,
);

const DEADLINES = translated<Record<DeadlineCause, string>>(
  {
    countdown: 'the countdown runs to',
    wave: 'the deadline is',
    health: 'the threshold is reached, and the deadline moves to',
    announcement: 'the announcement moves the deadline to',
  },
  {
    countdown: '倒计时持续到',
    wave: '截止时间为',
    health: '达到阈值，截止时间改为',
    announcement: '大波预告把截止时间改为',
  },
);

const MOVES = translated<Record<MoveCause, string>>(
  {
    circle: 'is pulled by the circle to',
    placement: 'places itself in',
    pipe: "takes the pipe's exit in",
    script: 'is moved to',
  },
  { circle: '被法阵拉到', placement: '自行落位于', pipe: '从管道出口到达', script: '被移到' },
);

const DROPS = translated<Record<Drop, string>>(
  { plantfood: 'plant food', coin_silver: 'a silver coin', coin_gold: 'a gold coin' },
  { plantfood: '能量豆', coin_silver: '银币', coin_gold: '金币' },
);

const CHINESE_ENDS: Record<PipeEnd, string> = { entry: '入口', exit: '出口' };

const DEATHS = translated<Record<DeathCause, string>>(
  {
    script: 'dead, killed by the script',
    lifetime: 'dead, at the end of the lifetime',
    rejection: 'dead, rejected',
    idle: 'dead, idle',
  },
  { script: '被脚本杀死', lifetime: '存活时间已到，死亡', rejection: '无处落位，死亡', idle: '因闲置而死亡' },
);

const GROUPS = translated<Partial<Record<EventKind, string>>>(
  { carrier: 'carrying plant food', erased: 'erased', unstunned: 'no longer stunned' },
  { carrier: '携带能量豆', erased: '已删除', unstunned: '眩晕结束' },
);

/** Events that happen to many zombies at once, and are told as one line that lists them. */
export function groupHeading(event: BattleEvent, lang: Lang): string | undefined {
  return event.event === 'died' ? DEATHS[lang][event.cause] : GROUPS[lang][event.event];
}

type Tellers = { [Kind in EventKind]: (event: BattleEvent<Kind>) => string };

/** The timeline tells these in another way, or leaves them out. */
// prettier-ignore
type Untold =
  | 'wave-started' | 'created' | 'placed' | 'carrier' | 'died' | 'removed' | 'erased' | 'unstunned'
  | 'portal-shuffled' | 'portal-opened' | 'smoke-pass' | 'skipped' | 'won';

const EVENTS = translated<Omit<Tellers, Untold>>(
  {
    'button-shown': () => 'the next-wave button appears',
    requested: ({ automatic }) => (automatic ? 'automatic next-wave makes its request' : 'the player taps the button'),
    announced: ({ wave }) => `wave ${wave + 1} is announced`,
    snapshot: ({ total, threshold, fraction }) => `health ${total}, threshold ${threshold} (${figure(fraction)} of it)`,
    health: ({ health }) => `the wave's health is now ${health}`,
    deadline: ({ cause, deadline }) => `${DEADLINES.en[cause]} ${figure(deadline)} s`,
    finished: () => 'the wave clock is finished',
    moved: (event) => `${event.zombie} ${MOVES.en[event.cause]} ${at.en(event)}`,
    rejected: ({ zombie }) => `${zombie} finds no free row`,
    music: ({ music }) => `the music changes to ${labelOf('music', music, 'en')}`,
    dinosaur: ({ type, row }) => `dinosaur: ${labelOf('dinosaur', type, 'en')} in row ${row}`,
    harmed: ({ zombie, body, helmet }) => `${zombie} is harmed: body ${figure(body)}, helmet ${figure(helmet)} left`,
    changed: ({ zombie, state, conditions }) => `${zombie} is now ${[state, ...conditions].join(', ')}`,
    'rush-ended': (event) => `${event.zombie} stops rushing in ${at.en(event)}`,
    retreated: (event) => `${event.zombie} retreats from ${at.en(event)}`,
    dropped: ({ zombie, item }) => `${zombie} drops ${DROPS.en[item]}`,
    'circle-created': ({ costume }) => `a circle opens${costume ? ', with the costume effect' : ''}`,
    'circle-looping': ({ deadline }) => `the circle loops until ${figure(deadline)} s`,
    'circle-closing': () => 'the circle starts closing',
    'circle-removed': () => 'the circle is gone',
    stunned: ({ zombie }) => `${zombie} is stunned`,
    'portal-created': ({ portal, family, row, column, deadline }) =>
      `portal ${portal} of ${labelOf('family', family, 'en')} opens in row ${row}, column ${column}, due at ${figure(deadline)} s`,
    'portal-emitted': ({ portal, deadline }) => `portal ${portal} is next due at ${figure(deadline)} s`,
    'portal-closing': ({ portal }) => `portal ${portal} is empty and starts closing`,
    'portal-removed': ({ portal }) => `portal ${portal} is gone`,
    'smoke-alert': ({ hole }) => `smoke hole ${hole} alerts`,
    'smoke-roar': ({ hole }) => `smoke hole ${hole} roars`,
    'smoke-active': ({ hole }) => `smoke hole ${hole} smokes, and deals damage every second`,
    'smoke-cleared': ({ hole }) => `smoke hole ${hole} restarts its cooldown`,
    'pipe-entered': ({ zombie, pipe, completion }) => `${zombie} enters pipe ${pipe}, until ${figure(completion)} s`,
    'pipe-delayed': ({ zombie, pipe, completion }) => `${zombie} is held in pipe ${pipe} until ${figure(completion)} s`,
    'pipe-left': ({ zombie, pipe }) => `${zombie} is free of pipe ${pipe}`,
    'pipe-blocked': ({ pipe, end }) => `a blocker is planted on the ${end} of pipe ${pipe}`,
    'pipe-unblocked': ({ pipe, end, damage }) =>
      `the blocker leaves the ${end} of pipe ${pipe}, after ${figure(damage)} damage`,
    lost: (event) => `${event.zombie} reaches the house in ${at.en(event)}`,
  },
  {
    'button-shown': () => '“下一波”按钮出现',
    requested: ({ automatic }) => (automatic ? '自动下一波发出请求' : '玩家点击按钮'),
    announced: ({ wave }) => `预告第 ${wave + 1} 波`,
    snapshot: ({ total, threshold, fraction }) => `生命值 ${total}，阈值 ${threshold}（比例 ${figure(fraction)}）`,
    health: ({ health }) => `本波生命值变为 ${health}`,
    deadline: ({ cause, deadline }) => `${DEADLINES.zh[cause]} ${figure(deadline)} 秒`,
    finished: () => '波次时钟结束',
    moved: (event) => `${event.zombie} ${MOVES.zh[event.cause]}${at.zh(event)}`,
    rejected: ({ zombie }) => `${zombie} 找不到空闲的行`,
    music: ({ music }) => `音乐切换为${labelOf('music', music, 'zh')}`,
    dinosaur: ({ type, row }) => `恐龙：${labelOf('dinosaur', type, 'zh')}，第 ${row} 行`,
    harmed: ({ zombie, body, helmet }) => `${zombie} 受到伤害，剩余：本体 ${figure(body)}，头盔 ${figure(helmet)}`,
    changed: ({ zombie, state, conditions }) => `${zombie} 的状态变为 ${[state, ...conditions].join('、')}`,
    'rush-ended': (event) => `${event.zombie} 停止冲刺，位于${at.zh(event)}`,
    retreated: (event) => `${event.zombie} 开始撤退，位于${at.zh(event)}`,
    dropped: ({ zombie, item }) => `${zombie} 掉落${DROPS.zh[item]}`,
    'circle-created': ({ costume }) => `法阵开启${costume ? '，带装扮效果' : ''}`,
    'circle-looping': ({ deadline }) => `法阵持续到 ${figure(deadline)} 秒`,
    'circle-closing': () => '法阵开始关闭',
    'circle-removed': () => '法阵消失',
    stunned: ({ zombie }) => `${zombie} 被眩晕`,
    'portal-created': ({ portal, family, row, column, deadline }) =>
      `${labelOf('family', family, 'zh')}传送门 ${portal} 在第 ${row} 行第 ${column} 列开启，${figure(deadline)} 秒时放出僵尸`,
    'portal-emitted': ({ portal, deadline }) => `传送门 ${portal} 下次放出僵尸在 ${figure(deadline)} 秒`,
    'portal-closing': ({ portal }) => `传送门 ${portal} 已空，开始关闭`,
    'portal-removed': ({ portal }) => `传送门 ${portal} 消失`,
    'smoke-alert': ({ hole }) => `烟雾孔 ${hole} 发出预警`,
    'smoke-roar': ({ hole }) => `烟雾孔 ${hole} 轰鸣`,
    'smoke-active': ({ hole }) => `烟雾孔 ${hole} 冒烟，每秒造成伤害`,
    'smoke-cleared': ({ hole }) => `烟雾孔 ${hole} 重新开始冷却`,
    'pipe-entered': ({ zombie, pipe, completion }) => `${zombie} 进入管道 ${pipe}，直到 ${figure(completion)} 秒`,
    'pipe-delayed': ({ zombie, pipe, completion }) => `${zombie} 被困在管道 ${pipe} 中，直到 ${figure(completion)} 秒`,
    'pipe-left': ({ zombie, pipe }) => `${zombie} 离开管道 ${pipe}`,
    'pipe-blocked': ({ pipe, end }) => `管道 ${pipe} 的${CHINESE_ENDS[end]}被种上阻挡物`,
    'pipe-unblocked': ({ pipe, end, damage }) =>
      `阻挡物离开管道 ${pipe} 的${CHINESE_ENDS[end]}，共受到 ${figure(damage)} 点伤害`,
    lost: (event) => `${event.zombie} 进入房子，位于${at.zh(event)}`,
  },
);

export function wordsFor<Kind extends EventKind>(event: BattleEvent<Kind>, lang: Lang): string | undefined {
  const tellers: Partial<Tellers> = EVENTS[lang];
  return tellers[event.event as Kind]?.(event);
}

const ARRIVALS = translated(
  { rushing: 'rushing', enters: (who: string, marks: string, place: string) => `${who}, ${marks}, enters in ${place}` },
  { rushing: '冲刺中', enters: (who, marks, place) => `${who}，${marks}，进入${place}` },
);

/** A zombie's creation and placement, as one line. */
export function arrival(created: BattleEvent<'created'>, placed: BattleEvent<'placed'>, lang: Lang): string {
  const { zombieLevel, leader } = LEVEL_WORDS[lang];
  const { rushing, enters } = ARRIVALS[lang];
  const marks = [
    zombieLevel(created.level),
    ...(created.leader ? [leader] : []),
    ...(created.rushing ? [rushing] : []),
  ];
  const who = `${created.zombie} ${labelOf('type', created.type, lang)}`;
  return enters(who, PUNCTUATION[lang].list(marks), at[lang](placed));
}

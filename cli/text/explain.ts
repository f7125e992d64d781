import type { Purpose } from '../../engine/random/purpose.js';
import { outcomeText, purposeText } from '../../harness/judge/draw-text.js';
import { translated, type Lang } from '../../language/language.js';
import type { Draw } from '../../protocol/operations.js';
import { colour } from '../terminal.js';
import { columns } from './columns.js';

// A purpose is its own English.
// prettier-ignore
const CHINESE_PURPOSES: Record<Purpose, string> = {
  'raw value': '原始值', value: '数值', shuffle: '洗牌', endpoint: '端点',
  'plant-food row': '能量豆设置行', 'plant-food amount': '能量豆数量', 'plant-food wave': '能量豆波次',
  'pool pick': '从僵尸池选取', 'high-cost type': '高成本类型', purchase: '购买', 'zombie level': '僵尸等级',
  'wealth attempt': '财神判定', 'wealth wave': '财神波次', 'wealth or leader': '财神还是首领',
  'leader attempt': '首领判定', 'leader wave': '首领波次', 'leader type': '首领类型',
  'subset size': '子集大小', 'subset pick': '子集选取', 'first event': '首个事件', gap: '间隔', row: '行',
  music: '音乐', 'replacement type': '替换类型', 'number replaced': '替换数量', removal: '移除',
  'dinosaur type': '恐龙类型', 'dinosaur count': '恐龙数量',
  'portal family': '传送门家族', 'portal count': '传送门数量', 'portal column': '传送门所在列',
  'dropped zombie count': '弃用的僵尸数量', 'dropped list start': '弃用的列表起点', 'dropped list end': '弃用的列表终点',
  'hole count': '烟雾孔数量', 'hole column': '烟雾孔所在列', 'smoke damage': '烟雾伤害', 'smoke start time': '烟雾开始时间',
  'pipe count': '管道数量', 'pipe entrance': '管道入口', 'pipe exit': '管道出口', 'pipe damage': '管道伤害',
  'loot count': '掉落物数量', 'loot phase': '掉落相位', 'loot holder': '掉落物携带者',
  jitter: '位置抖动', 'free row': '空闲行', 'threshold fraction': '阈值比例', 'wave interval': '波次间隔',
  'portal interval': '传送门间隔', 'first emission': '首次放出', 'portal queue': '传送门队列', "child's level": '传送门僵尸的等级',
};

const WORDS = translated(
  { headings: ['stream', 'draw', 'raw value', 'result', 'rule', 'for'], purpose: purposeText },
  {
    headings: ['随机流', '序号', '原始值', '结果', '规则', '用途'],
    purpose: ({ purpose, wave }) => CHINESE_PURPOSES[purpose] + (wave === null ? '' : `，第 ${wave} 波`),
  },
);

/** Every draw of a run, in the order taken. */
export function explainText(log: readonly Draw[], lang: Lang): string[] {
  const { headings, purpose } = WORDS[lang];
  const rows = log.map((draw) => [
    draw.stream,
    String(draw.number),
    String(draw.raw),
    outcomeText(draw),
    draw.rule,
    purpose(draw),
  ]);
  return columns([headings, ...rows]).map((line, index) => (index === 0 ? colour.bold(line) : line));
}

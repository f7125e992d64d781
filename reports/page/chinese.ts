import type { Results } from '../../harness/results/schema.js';
import { PUNCTUATION, translated, TRANSLATION_NOTICE } from '../../language/language.js';
import { RULE_WORDS } from '../../language/rule-words.js';
import { PICTURE_WORDS } from '../pictures/chinese.js';
import { countOf } from '../tally.js';
import { ENGLISH } from './words.js';

function finding({ conclusion, cases, waivers = [] }: Results): string {
  const conforms = cases.some(({ baselined }) => baselined) ? '与已知失败的基线一致' : '符合规则';
  const verdict = { conforms, 'does-not-conform': '不符合规则', 'not-judged': '未能判定' }[conclusion];
  return waivers.length > 0 ? `${verdict}，另有 ${waivers.length} 条规则被豁免` : verdict;
}

function lead(results: Results): string {
  const { rules, conclusion } = results;
  const inPart = countOf(rules, 'partial') > 0 ? `，另有 ${countOf(rules, 'partial')} 条部分成立` : '';
  // Why a run was not judged is a detail, which only the headline has.
  const why = conclusion === 'not-judged' ? `（${ENGLISH.hero.finding(results)}）` : '';
  return `${rules.length} 条规则中，${countOf(rules, 'passed')} 条已证实成立${inPart}。${why}`;
}

export const PAGE_WORDS = translated(ENGLISH, {
  comma: '、',
  labelled: PUNCTUATION.zh.labelled,
  more: (count) => `……还有 ${count} 项，见 results.json`,
  footer: (version) =>
    `pvz2-oracle ${version}。参考引擎是根据已发表的分析重建的，不是游戏本身。${TRANSLATION_NOTICE.zh.join('')}`,

  sections: { name: '页面导航', rules: '规则', map: '总览', all: '全部规则' },
  verdicts: {
    passed: '通过',
    failed: '失败',
    errored: '出错',
    advisory: '提示',
    partial: '部分通过',
    unsupported: '不支持',
    inconclusive: '无定论',
    waived: '已豁免',
    'not-run': '未运行',
  },
  counted: (count, verdict) => `${verdict} ${count}`,
  about: RULE_WORDS.zh,
  pictures: PICTURE_WORDS.zh,
  grades: RULE_WORDS.zh.grades,
  gradeMeanings: {
    documented: '已发表的分析明确写出',
    inferred: '来自较弱的证据',
    assumed: '没有证据能确定',
    own: '由你自己的场景规定',
  },
  copy: { name: '复制', done: '已复制', command: '复制命令', request: '复制请求' },

  hero: {
    finding,
    lead,
    advisories: (rules) => `${rules} 条规则有提示`,
    case: (count) => `${count} 个用例`,
    input: (count) => `${count} 个输入`,
    baselined: (count) => `（其中 ${count} 个是基线已知的）`,
    judgedAt: '按 {flag} 判定。',
  },

  fixes: {
    heading: '优先修复',
    advisories: '提示',
    whatAdvisoriesAre: (require) =>
      `这里你的回答与我们的不同，但不同之处所依据的证据都弱于“${require}”。` +
      '它们不会使运行失败，因为游戏本身在这些地方也可能与我们不同。不过每一处仍可能是错误。',
    error: '一个错误使 {operations} 没有得到回答',
    errorReach: '它中断了 {rules} 的用例，但不说明这些规则是否成立。',
    neverRun: (cases) => `已放弃这个适配器，所以后面的 ${cases} 个用例没有运行。`,
    explains: '同一个错误也能解释 {rules}。',
    followsFrom: (rule) => `${rule} 的错误也能解释这一条。`,
    values: (expected, actual) => `预期 ${expected}，实际 ${actual}`,
    then: '然后是 {rules}。',
    again: '重现',
    notes: '备注',
  },

  waivers: {
    heading: '豁免',
    meaning: '这些规则连同由它们引起的差异都被搁置。它们绝不算作通过。',
    excuses: ({ excuses }) =>
      excuses > 0 ? `豁免了 ${excuses} 个用例中的差异。` : '本次运行没有豁免任何差异，可能不再需要。',
  },

  operations: {
    next: '接下来实现',
    core: (count) => `重制版应当提供各项核心操作，本次运行缺少其中 ${count} 项：`,
    coreIsWhole: '本次运行不缺任何核心操作。',
    probes: (count) => `${count} 个可选探针`,
    alsoMissing: '未提供：{probes}。',
    rules: (count) => `${count} 条规则`,
    heading: '缺少的操作',
    coreHeading: '核心',
    probeHeading: '可选探针',
    whatProbesAre: '探针单独检查核心操作中的一步。提供探针可以缩小失败的范围。',
    manual: '每个字段的说明见软件包中的 docs/operations.md。',
    fields: '输入 {input}。输出 {output}。',
    nothing: '无',
    judges: '它的用例判定 {rules}。',
  },

  distributions: {
    heading: (count) => `出现频率：${count} 个分布`,
    key: '每行显示一种结果：检验未通过时，是偏离预期份额最远的那种；否则是试验次数最多的那种。展开一行可以看到其余结果。',
    samples: (count) => `${count} 个样本`,
    rule: '参见 {rule}。',
  },

  browsing: {
    search: '搜索规则',
    placeholder: '搜索规则（/）',
    verdict: '结论',
    grade: '可信度',
    map: '规则总览',
    script: {
      count: '{shown} / {all} 条规则',
      nothing: '没有规则匹配“{query}”。请少用几个词，或输入 KING-01 这样的编号。',
      filteredOut: '所选的结论和可信度隐藏了全部匹配项。',
      openAll: '全部展开',
      closeAll: '全部收起',
    },
  },

  rule: {
    link: (id) => `${id} 的链接`,
    unshown: (count) => `还有 ${count} 个用例，见 results.json`,
    scenarios: '场景',
    table: '表格',
    inThisRun: '本次运行',
    kinds: {
      scenario: (count) => `${count} 个场景`,
      golden: (count) => `${count} 个黄金轨迹用例`,
      forced: (count) => `${count} 项不变量检查`,
      fuzz: (count) => `${count} 个模糊测试用例`,
      audit: (count) => `${count} 项审计检查`,
    },
  },

  case: {
    expected: '预期',
    actual: '实际',
    baselined: '基线已知',
    where: '起决定作用的差异：{where}。',
    decidedBy: (draw) => `由 ${draw} 决定。`,
    restsOn: (rules) => `它的可信度取决于 ${rules}。`,
    earlier: (difference) => `原因可能是更早的一处差异：${difference}。`,
    draws: '抽取次数',
    notReported: '未报告',
    stderr: 'stderr 的末尾',
    request: '发给 {operation} 的请求',
    smallest: '找到的最小输入，发给 {operation}',
    requestIsCut: '这里只显示一部分，完整内容见 results.json。',
    replies: '双方的回答，从第一处差异起',
    noOutput: '没有输出',
  },

  examples: {
    link: '示例',
    heading: '规则的实际运行',
    origin: '这些来自参考引擎，而不是被测对象。',
  },

  coverage: {
    heading: '覆盖情况',
    inTheSuite: '在测试集中',
    cases: (scenarios, golden) => `${scenarios} 个场景和 ${golden} 个黄金轨迹用例`,
    caught: '能发现误读 {name}',
    notCaught: '未能发现误读 {name}',
    implementedBy: '由 {name} 实现，位于 {place}',
    suite: '测试集对规则的覆盖',
    engine: '仅凭场景对引擎的覆盖',
    lines: '逐行查看',
    byRule: '逐条规则查看',
    columns: ['规则', '场景', '黄金轨迹用例', '能发现的误读', '实现位置'],
    share: (covered, total) => `${covered} / ${total}`,
  },
});

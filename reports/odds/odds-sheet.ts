import type { Edit } from '../../harness/odds/edits.js';
import type { Answer } from '../../harness/odds/odds.js';
import { TRANSLATION_NOTICE, type Lang } from '../../language/language.js';
import { labelOf } from '../../language/names.js';
import { clipped } from '../../language/text.js';
import { followedSections, levelSections } from './one-level.js';
import { pointsText, rulesText, wholeText } from './phrases.js';
import { followedRangeSections, rangeSections } from './range.js';
import { NOTHING, tableOf, type Column, type Section, type Sheet } from './sheet.js';
import { WORDS } from './words.js';

const MOST_EDITS = 30;
const LONGEST_VALUE = 40;

export function oddsSheet(answer: Answer, lang: Lang): Sheet {
  const { world, range, samples, margin, profile, edits, bossLevels, levels } = answer;
  const words = WORDS[lang];
  const where = range.min === range.max ? words.level(range.min) : words.levels(range.min, range.max);
  const remarks = [
    profile !== 'bundled' && words.profile(profile),
    bossLevels.length > 0 && words.bossLevels,
    edits && words.pairs,
    levels.some(({ bundled }) => bundled === null) && words.bundledBoss,
  ];
  return {
    title: words.title(labelOf('world', world, lang), where),
    intro: [
      words.sample(wholeText(samples), pointsText(margin)),
      ...remarks.filter((line) => typeof line === 'string'),
    ],
    sections: [...(edits ? [editSection(edits, lang)] : []), ...sectionsOf(answer, lang)],
    footer: [words.reconstruction, words.lookUp, ...TRANSLATION_NOTICE[lang]],
  };
}

function sectionsOf(answer: Answer, lang: Lang): Section[] {
  const { range, zombie, levels } = answer;
  if (range.min < range.max) return (zombie === undefined ? rangeSections : followedRangeSections)(answer, lang);
  return (zombie === undefined ? levelSections : followedSections)(levels[0]!, lang);
}

/** Of two lists of types, each side shows those that the other lacks, if there are any. */
function valueText(value: unknown, other: unknown): string {
  if (value === null) return NOTHING;
  if (!Array.isArray(value)) return String(value);
  const lacking = value.filter((entry) => !(other as unknown[]).includes(entry));
  const own = lacking.length > 0 ? lacking : value;
  const entries = own.map((entry) => (typeof entry === 'string' ? entry : entry.HitPointsLevel));
  return clipped(`[${[...(own.length < value.length ? ['…'] : []), ...entries].join(', ')}]`, LONGEST_VALUE);
}

function editSection(edits: readonly Edit[], lang: Lang): Section {
  const words = WORDS[lang];
  if (edits.length === 0) return { title: words.edits, lines: [words.noEdits] };
  const columns: Column<Edit>[] = [
    {
      heading: words.headings.name,
      text: ({ of, id }) => (of === 'settings' ? words.settings : labelOf(of, id!, lang)),
    },
    { heading: words.headings.field, text: ({ field }) => field },
    { heading: words.headings.value, text: ({ mod, bundled }) => valueText(mod, bundled) },
    { heading: words.headings.readBy, text: (edit) => rulesText([edit], lang) },
  ];
  const shown = edits.slice(0, MOST_EDITS);
  const undone = shown.map((edit) => ({ ...edit, mod: edit.bundled, bundled: edit.mod }));
  const notes = edits.length > shown.length ? [words.moreEdits(edits.length - shown.length)] : [];
  return { title: words.edits, table: tableOf(columns, shown, undone), notes };
}

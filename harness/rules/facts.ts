// The values from the catalog that a rule's scenarios rely on, so that their results can be worked out from the page.
import { catalogWith, typeOf } from '../../engine/data/catalog.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import { PUNCTUATION, translated, type Lang } from '../../language/language.js';
import { labelOf, spellingsOf } from '../../language/names.js';
import { chapterName, type Rule } from './registry.js';

const CATALOG = catalogWith();
const HEALTH = ['Hitpoints', 'HelmHitpoints'] as const;

/** The fields of a type that each chapter's scenarios depend on. */
const FIELDS: Record<string, readonly (keyof ZombieType)[]> = {
  strength: [...HEALTH, 'EatDPS'],
  food: ['CanSpawnPlantFood', 'ZombieClass'],
  spawning: ['HitWidth'],
  circle: ['SizeType'],
  king: [...HEALTH, 'CanSpawnPlantFood'],
  health: HEALTH,
  rush: ['HastyOnStart', 'Speed'],
  pipes: ['SizeType', 'Hitpoints'],
  battle: [...HEALTH, 'Speed'],
};

const POOL = translated(
  'its basic type and its pool, each with (cost, weight)',
  '基础类型和僵尸池，括号内是成本和权重',
);

const SLOTS = translated('its slots before the shuffle', '打乱之前的槽位');

function textOf({ scenarios }: Rule): string {
  return scenarios.flatMap(({ steps }) => steps.flatMap(({ text, table = [] }) => [text, ...table.flat()])).join('\n');
}

/** Some worlds share a name with their basic type, as in "a wave in dark" and "dino level 6". */
function typesNamedBy(rule: Rule): string[] {
  const words = textOf(rule).match(/(?<!\bin )\b\w+\b(?! (level \d|portal|family|pool))/g);
  return [...new Set(words)].filter((word) => CATALOG.zombies.has(word));
}

function typeFacts(rule: Rule, lang: Lang): string[] {
  const fields = FIELDS[chapterName(rule)];
  if (!fields) return [];
  const { labelled, list } = PUNCTUATION[lang];
  return typesNamedBy(rule).map((id) =>
    labelled(labelOf('type', id, lang), list(fields.map((field) => `${field} ${typeOf(CATALOG, id)[field]}`))),
  );
}

/** The roster's scenarios generate whole levels, whose picks and purchases follow from the world's pool. */
function poolFacts(rule: Rule, lang: Lang): string[] {
  if (chapterName(rule) !== 'roster') return [];
  const { labelled, list } = PUNCTUATION[lang];
  const priced = (id: string): string => `${id} (${typeOf(CATALOG, id).WavePointCost}, ${typeOf(CATALOG, id).Weight})`;
  const text = textOf(rule);
  return [...CATALOG.worlds]
    .filter(([world]) => text.includes(`${world} level`))
    .map(([world, { basic, pool }]) =>
      labelled(list([labelOf('world', world, lang), POOL[lang]]), list([basic, ...pool].map(priced))),
    );
}

/** A portal's children follow from its family's slots. */
function familyFacts(rule: Rule, lang: Lang): string[] {
  if (chapterName(rule) !== 'portals') return [];
  const { labelled, list } = PUNCTUATION[lang];
  const text = textOf(rule);
  return [...CATALOG.portalFamilies]
    .filter(([family]) => text.includes(`${family} portal`))
    .map(([family, slots]) => labelled(list([labelOf('family', family, lang), SLOTS[lang]]), list(slots)));
}

export function factsOf(rule: Rule, lang: Lang): string[] {
  return [...typeFacts(rule, lang), ...poolFacts(rule, lang), ...familyFacts(rule, lang)];
}

/** All that a person may call the types in a rule's scenarios, and the worlds that it speaks of. */
export function namesOf(rule: Rule): string[] {
  const words = new Set(`${rule.chapter} ${rule.title} ${rule.statement}`.toLowerCase().match(/\w+/g));
  const worlds = [...CATALOG.worlds.keys()].filter((world) => words.has(world));
  return [
    ...typesNamedBy(rule).flatMap((id) => spellingsOf('type', id)),
    ...worlds.flatMap((id) => spellingsOf('world', id)),
  ];
}

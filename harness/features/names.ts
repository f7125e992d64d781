// Puts IDs in the place of the names of worlds and types in a team's steps, as a sentence takes one plain word for each.
import type { Background, Scenario } from '@cucumber/messages';
import { catalogWith, WORLD_NAMES } from '../../engine/data/catalog.js';
import { spellingsOf } from '../../language/names.js';
import { InputError } from '../../protocol/input-error.js';
import { familyNamed, isWorldName, typeNamed, worldNamed, type Refuse } from '../../protocol/named.js';

/** No sentence has a name of several words among its own, so those need no quotes. The longest is tried first. */
const PLAIN_NAMES = [
  ...WORLD_NAMES.flatMap((id) => spellingsOf('world', id)),
  ...[...catalogWith().zombies.keys()].flatMap((id) => spellingsOf('type', id)),
]
  .filter((name) => /^[\w-]+( [\w-]+)+$/.test(name))
  .sort((a, b) => b.length - a.length);

const CHINESE = String.raw`[\w-]*\p{sc=Han}[\p{sc=Han}\w()-]*`;
const BARE = String.raw`(?<![\w-])(${CHINESE}|(?:${PLAIN_NAMES.join('|')})\b)`;
/** An outline's placeholder is matched only to be passed over. */
const NAME = new RegExp(`<[^<>]*>|["“]([^"“”|<>]+)["”]|${BARE}`, 'gu');

/** What stands around a name, which is written as `@`, where a sentence wants a world or a family. */
const FOR_WORLD = /\b(in|world|pool|every type of) @|@ (level [\d<]|is played)/;
const FOR_FAMILY = /\bfamily @|@ portal/;
const WORLD = `(${WORLD_NAMES.join('|')})`;
const WORLD_IN_STEP = new RegExp(String.raw`\b(?:in|pool) ${WORLD}\b|\b${WORLD} level \d`);

/** A part of a line in which names may stand: what follows a step's keyword, or one cell. */
interface Passage {
  line: number;
  read: (line: string) => string;
  write: (line: string, text: string) => string;
}

function after(keyword: string, line: number): Passage {
  const start = (text: string): number => text.indexOf(keyword.trim()) + keyword.trim().length;
  return { line, read: (text) => text.slice(start(text)), write: (text, rest) => text.slice(0, start(text)) + rest };
}

function cell(column: number, line: number): Passage {
  return {
    line,
    read: (text) => text.split('|')[column + 1]!,
    write: (text, value) =>
      text
        .split('|')
        .with(column + 1, value)
        .join('|'),
  };
}

/** A column of examples that no step uses holds the rows' own titles, which stay. */
function passagesOf(block: Scenario | Background): Passage[] {
  const rows = block.steps.flatMap(({ dataTable }) => dataTable?.rows ?? []);
  const used = [
    ...block.steps.map(({ text }) => text),
    ...rows.flatMap(({ cells }) => cells.map(({ value }) => value)),
  ];
  const examples = ('examples' in block ? block.examples : []).flatMap(({ tableHeader, tableBody }) =>
    (tableHeader?.cells ?? []).flatMap(({ value }, column) =>
      used.some((text) => text.includes(`<${value}>`)) ? tableBody.map((row) => cell(column, row.location.line)) : [],
    ),
  );
  return [
    // A step that is Chinese throughout is no name, and proofreading says what is wrong with it.
    ...block.steps
      .filter(({ text }) => /[a-z]/i.test(text))
      .map(({ keyword, location }) => after(keyword, location.line)),
    ...rows.map(({ location }) => after('|', location.line)),
    ...examples,
  ];
}

type Resolver = (name: string, surroundings: string, refuse: Refuse) => string | undefined;

const placeNamed: Resolver = (name, surroundings, refuse) => {
  if (FOR_FAMILY.test(surroundings)) return familyNamed(name, refuse);
  return FOR_WORLD.test(surroundings) || isWorldName(name) ? worldNamed(name, refuse) : undefined;
};

/** Rewrites `lines`. The worlds go first, as a part of a type's name is looked for in its scenario's world. */
export function replaceNames(file: string, lines: string[], blocks: readonly (Scenario | Background)[]): void {
  const rewrite = ({ line, read, write }: Passage, resolve: Resolver): void => {
    const refuse: Refuse = (problem) => {
      throw new InputError(`${file}:${line}: ${problem}`);
    };
    const text = read(lines[line - 1]!);
    const renamed = text.replace(NAME, (match, inQuotes?: string, bare?: string, at = 0) => {
      const name = inQuotes ?? bare;
      const surroundings = `${text.slice(Math.max(0, at - 20), at)}@${text.slice(at + match.length, at + match.length + 20)}`;
      return (name && resolve(name, surroundings, refuse)) ?? match;
    });
    lines[line - 1] = write(lines[line - 1]!, renamed);
  };
  const ownTypes = new Set(lines.flatMap((line) => /a mod adds the type (\S+)$/.exec(line)?.[1] ?? []));
  for (const passages of blocks.map(passagesOf)) {
    for (const passage of passages) rewrite(passage, placeNamed);
    const steps = passages.map(({ line }) => lines[line - 1]).join('\n');
    const world = WORLD_IN_STEP.exec(steps)?.slice(1).find(Boolean);
    for (const passage of passages)
      rewrite(passage, (name, _, refuse) => (ownTypes.has(name) ? name : typeNamed(name, { world }, refuse)));
  }
}

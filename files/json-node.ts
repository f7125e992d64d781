import { getNodeValue, type Node } from 'jsonc-parser';
import { quoted } from '../protocol/suggest.js';
import { refuseAt } from './place.js';

/** The text of one JSON value, and where it stands. */
export interface Source {
  file: string;
  text: string;
  firstLine: number;
  counted?: { offset: number; line: number };
  /** The values of the fields that have been asked for, and of those that need no looking into. */
  taken?: Map<Node, 'asked' | 'whole'>;
}

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Counting goes on from the last place asked for, so that a long list is not counted again for each entry. */
export function lineAt(source: Source, offset: number): number {
  const from =
    source.counted && source.counted.offset <= offset ? source.counted : { offset: 0, line: source.firstLine };
  const line = from.line + (source.text.slice(from.offset, offset).match(/\r\n?|\n/g)?.length ?? 0);
  source.counted = { offset, line };
  return line;
}

const isEmpty = ({ type, value, children }: Node): boolean => type === 'null' || value === '' || children?.length === 0;

/**
 * A value in a file that is edited by hand. It is read as the kind that is wanted, or refused with its place. It
 * remembers which fields were asked for, so that a reader can name all the others.
 */
export class JsonNode {
  constructor(
    private readonly source: Source,
    private readonly node: Node,
    readonly name: string,
  ) {}

  get kind(): Node['type'] {
    return this.node.type;
  }

  get file(): string {
    return this.source.file;
  }

  get line(): number {
    return lineAt(this.source, this.node.offset);
  }

  /** The value as `JSON.parse` would give it. */
  plain(): unknown {
    return structuredClone(getNodeValue(this.node));
  }

  refuse(cause: string): never {
    return refuseAt(this, cause);
  }

  /** Without the comments, which are the keys that start with "#". */
  keys(): string[] {
    return this.properties()
      .map((property) => property.children![0]!.value as string)
      .filter((key) => !key.startsWith('#'));
  }

  /** Of a key that is repeated, the last counts, as with `JSON.parse`. A null counts as left out. */
  optional(key: string): JsonNode | undefined {
    return this.orNull(key) ?? undefined;
  }

  orNull(key: string): JsonNode | null | undefined {
    let value: Node | undefined;
    for (const { children } of this.properties()) if (children![0]!.value === key) value = children![1];
    if (value && !this.taken.has(value)) this.taken.set(value, 'asked');
    return value && (value.type === 'null' ? null : new JsonNode(this.source, value, key));
  }

  field(key: string): JsonNode {
    return this.optional(key) ?? this.refuse(`${this.name} lacks the field "${key}"`);
  }

  /** These fields, or all of them, are known not to matter or have been dealt with. So is what they hold. */
  passOver(keys?: readonly string[]): void {
    for (const { children } of this.properties())
      if (keys?.includes(children![0]!.value) ?? true) this.taken.set(children![1]!, 'whole');
  }

  /** The fields, at any depth, that hold something and were neither asked for nor passed over. */
  unread(): { field: JsonNode; isRepeated: boolean }[] {
    const found: { field: JsonNode; isRepeated: boolean }[] = [];
    const search = ({ type, children = [] }: Node): void => {
      if (type !== 'object') return children.forEach(search);
      let asked: Set<string> | undefined;
      for (const property of children) {
        const [{ value: key }, value] = property.children as [Node, Node];
        const use = this.taken.get(value);
        if (use === 'asked') search(value);
        if (use || key.startsWith('#') || isEmpty(value)) continue;
        asked ??= new Set(
          children.flatMap(({ children }) => (this.taken.has(children![1]!) ? children![0]!.value : [])),
        );
        found.push({ field: new JsonNode(this.source, value, key), isRepeated: asked.has(key) });
      }
    };
    search(this.node);
    return found;
  }

  named(name: string): JsonNode {
    return new JsonNode(this.source, this.node, name);
  }

  items(): JsonNode[] {
    if (this.kind !== 'array') this.mustBe('a list');
    return this.node.children!.map((item, index) => new JsonNode(this.source, item, `${this.name}[${index}]`));
  }

  text(): string {
    return this.kind === 'string' ? this.node.value : this.mustBe('a string');
  }

  boolean(): boolean {
    const word = String(this.node.value);
    return word === 'true' || word === 'false' ? word === 'true' : this.mustBe('true or false');
  }

  number(least = -Infinity, most = Infinity): number {
    return this.numberThat(Number.isFinite, 'a number', least, most);
  }

  integer(least = -Infinity, most = Infinity): number {
    return this.numberThat(Number.isSafeInteger, 'a whole number', least, most);
  }

  private get taken(): NonNullable<Source['taken']> {
    return (this.source.taken ??= new Map());
  }

  private numberThat(fits: (value: number) => boolean, kind: string, least: number, most: number): number {
    const written: unknown = this.node.value;
    const value = typeof written === 'string' && NUMBER.test(written.trim()) ? Number(written) : written;
    if (typeof value === 'number' && fits(value) && value >= least && value <= most) return value;
    return this.mustBe(most === Infinity ? kind : `${kind} from ${least} to ${most}`);
  }

  private properties(): Node[] {
    return this.kind === 'object' ? this.node.children! : this.mustBe('an object');
  }

  private mustBe(kind: string): never {
    const actual = this.kind === 'array' ? 'a list' : this.kind === 'object' ? 'an object' : quoted(this.node.value);
    return this.refuse(`${this.name} must be ${kind}, not ${actual}`);
  }
}

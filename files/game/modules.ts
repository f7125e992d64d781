import { quoted } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';
import { HARMLESS } from './harmless.js';
import type { LevelReading } from './reading.js';
import { CURRENT_LEVEL, parseReference, type GameObject } from './table.js';

/** A level's `Modules`. The reader takes those that it plays, and the rest are noted. */
export class Modules {
  /** References to objects that the file lacks. */
  readonly dangling: JsonNode[] = [];
  private readonly left = new Map<GameObject, number>();

  constructor(
    list: JsonNode,
    private readonly reading: LevelReading,
  ) {
    for (const node of list.items()) {
      const { alias = '', table } = parseReference(node.text()) ?? {};
      if (table === CURRENT_LEVEL && reading.table.byAlias.has(alias)) this.left.set(reading.follow(node), node.line);
      else if (table === CURRENT_LEVEL) {
        this.dangling.push(node);
        this.note(node.line, `the module ${quoted(alias)} is left out, as no object has that alias`);
      } else if (!HARMLESS.sharedModules.includes(alias))
        this.note(node.line, `the module ${quoted(node.text())} is not in this file, and is not played`);
    }
  }

  takeAll(objclass: string): JsonNode[] {
    const taken = [...this.left.keys()].filter((module) => module.objclass === objclass);
    for (const module of taken) this.left.delete(module);
    return taken.map(({ data }) => data);
  }

  takeFirst(objclass: string): JsonNode | undefined {
    const taken = [...this.left.keys()].find((module) => module.objclass === objclass);
    if (taken) this.left.delete(taken);
    return taken?.data;
  }

  noteRest(): void {
    for (const [{ objclass, data }, line] of this.left) {
      if (!HARMLESS.moduleClasses.includes(objclass))
        this.note(line, `the module ${quoted(data.name)}, a ${quoted(objclass)}, is not played`);
      if (data.kind === 'object') data.passOver();
    }
  }

  private note(line: number, text: string): void {
    this.reading.note({ kind: 'unread', line, text });
  }
}

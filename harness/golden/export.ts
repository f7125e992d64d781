import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OPERATION_NAMES, schemaOf } from '../../protocol/compiled.js';
import { readText } from '../../files/read.js';
import { ensureWritable, ensureWritableFolder, writeWhole } from '../../files/write.js';
import { InputError } from '../../protocol/input-error.js';
import { bundledCases, GOLDEN_FOLDER, traceFileNames } from './bundled.js';
import { GOLDEN_CASE_SCHEMA, type GoldenCase } from './case.js';
import { at, entriesAt, refuseIf } from './read.js';

/** Writes the package's cases, with the schemas that describe them. Returns the number of files. */
export function exportGolden(folder: string): number {
  if (folder === '') throw new InputError('golden export needs the name of a folder');
  const json = (schema: object): string => `${JSON.stringify(schema, null, 2)}\n`;
  const files = [
    ...traceFileNames(GOLDEN_FOLDER).map((name) => [join(folder, name), readText(join(GOLDEN_FOLDER, name))] as const),
    [join(folder, 'schemas', 'golden-case.json'), json(GOLDEN_CASE_SCHEMA)] as const,
    ...OPERATION_NAMES.map((op) => [join(folder, 'schemas', `${op}.json`), json(schemaOf(op))] as const),
  ];
  ensureWritableFolder(folder);
  for (const [file] of files) ensureWritable(file);
  refuseToReplaceOwnCases(folder);
  for (const [file, text] of files) writeWhole(file, text);
  return files.length;
}

/** An earlier export may be replaced, but not a case that the user has added or has made a recording of. */
function refuseToReplaceOwnCases(folder: string): void {
  const provenances = new Map(bundledCases().map(({ id, provenance }) => [id, provenance]));
  const replaced = traceFileNames(GOLDEN_FOLDER).map((name) => join(folder, name));
  for (const entry of replaced.filter((file) => existsSync(file)).flatMap((file) => entriesAt(file))) {
    const { id = '', provenance = 'other' } = (entry.value ?? {}) as Partial<GoldenCase>;
    const isOwn = provenances.get(id) !== provenance;
    at(entry, () =>
      refuseIf(isOwn && 'exporting would replace this, which is none of our cases; move it to a file of its own'),
    );
  }
}

import { Ajv, type ValidateFunction } from 'ajv';
import { join, resolve } from 'node:path';
import { schemaOf } from '../../protocol/compiled.js';
import { isFolder } from '../../files/read.js';
import { InputError } from '../../protocol/input-error.js';
import type { JsonSchema } from '../../protocol/json-schema.js';
import { normalise } from '../../protocol/normalise.js';
import type { OperationName } from '../../protocol/operations.js';
import { problemWith } from '../../protocol/problems.js';
import { isRecord } from '../../protocol/records.js';
import { quoted } from '../../protocol/suggest.js';
import { entriesIn } from '../../files/json-file.js';
import { traceFileNames } from './bundled.js';
import { completed, GOLDEN_CASE_SCHEMA, GOLDEN_VERSION, referenceOutput } from './case.js';
import type { FiledCase, StatedCase } from './case.js';

/** One JSON value of a file. */
export interface Entry<Value = unknown> {
  value: Value;
  file: string;
  line: number;
}

const ajv = new Ajv({ verbose: true });
const recordingValidators = new Map<OperationName, ValidateFunction>();

/** The values of a file, or of a folder's trace files but `except`: JSON lines, a list, or one value alone. */
export function entriesAt(path: string, except?: string): Entry[] {
  const inFolder = isFolder(path);
  const files = inFolder ? traceFileNames(path).map((name) => join(path, name)) : [path];
  const entries = files
    .filter((file) => !inFolder || except === undefined || resolve(file) !== resolve(except))
    .flatMap((file) => Array.from(entriesIn(file), (node) => ({ value: node.plain(), file, line: node.line })));
  if (entries.length === 0) throw new InputError(`${path} holds no ${inFolder ? '.jsonl file' : 'case'}`);
  return entries;
}

/** Runs `read`, and puts the entry's place before what it refuses. */
export function at<T>({ file, line }: Omit<Entry, 'value'>, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}, line ${line}: ${error.message}`) : error;
  }
}

export function refuseIf(problem: string | false | undefined): void {
  if (problem) throw new InputError(problem);
}

export function refuseRepeatedIds(entries: readonly Entry<{ id: string }>[]): void {
  const seen = new Map<string, Entry>();
  for (const entry of entries) {
    const { id } = entry.value;
    const first = seen.get(id);
    at(entry, () => refuseIf(first && `the ID ${quoted(id)} is already used in ${first.file}, line ${first.line}`));
    seen.set(id, entry);
  }
}

/** Entries that are cases in form. `golden update` lets a new one go without its `expected`. */
export function statedCases(entries: readonly Entry[], required = GOLDEN_CASE_SCHEMA.required): Entry<StatedCase>[] {
  const validate = ajv.compile({ ...GOLDEN_CASE_SCHEMA, required });
  for (const entry of entries) {
    const { version = GOLDEN_VERSION, id = '' } = isRecord(entry.value) ? entry.value : {};
    at(entry, () => {
      refuseIf(
        typeof version === 'number' &&
          version !== GOLDEN_VERSION &&
          `this is a case of version ${quoted(version)}, and this release reads version ${GOLDEN_VERSION}`,
      );
      refuseIf(
        /[\s#+,]/.test(`${id}`) && typeof id === 'string' && `the ID ${quoted(id)} may hold no space, "#", "+" or ","`,
      );
      refuseIf(problemWith(validate, entry.value, 'the case'));
    });
  }
  refuseRepeatedIds(entries as Entry<StatedCase>[]);
  return entries as Entry<StatedCase>[];
}

/** A case whose input the oracle accepts, and whose output may leave fields out but holds something to compare. */
export function recordedCase({ value: stated, file, line }: Entry<StatedCase>): FiledCase {
  const { op, input, expected } = stated;
  return at({ file, line }, () => {
    referenceOutput(op, input);
    const { output } = schemaOf(op).properties;
    if (!recordingValidators.has(op)) recordingValidators.set(op, ajv.compile(asRecorded(output)));
    const problem = problemWith(recordingValidators.get(op)!, expected, 'the output');
    refuseIf(problem && `"expected" is not an output of ${op}: ${problem}`);
    const one = completed({ ...stated, expected: normalise(output, expected) });
    refuseIf(one.rules.length === 0 && '"expected" holds nothing to compare');
    return Object.assign(one, { file, line });
  });
}

/** Only an event's kind stays required. An unknown field is refused: a misspelt one would pass for lack of looking. */
function asRecorded(schema: JsonSchema): JsonSchema {
  const { properties, items, anyOf, required = [] } = schema;
  if (items) return { ...schema, items: asRecorded(items) };
  if (anyOf) return { ...schema, anyOf: anyOf.map(asRecorded) };
  if (!properties) return schema;
  return {
    ...schema,
    properties: Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, asRecorded(field)])),
    required: required.filter((name) => name === 'event'),
    additionalProperties: false,
  };
}

/** Someone's own traces, from files and folders. */
export function readCases(paths: readonly string[]): FiledCase[] {
  return statedCases(paths.flatMap((path) => entriesAt(path))).map(recordedCase);
}

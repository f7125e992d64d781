import { InvalidArgumentError, Option } from 'commander';
import { ASPECTS, type Aspect } from '../../protocol/aspects.js';
import { quoted, suggestion } from '../../protocol/suggest.js';
import { commaSeparated } from './parsers.js';

export interface IgnoreOptions {
  ignore?: Aspect[];
}

export function ignoreOption(): Option {
  const description = `compare traces without these aspects: ${ASPECTS.join(', ')}`;
  return new Option('--ignore <aspects>', description).argParser((text: string, earlier?: string[]) => {
    const aspects = commaSeparated(text.toLowerCase(), earlier);
    const unknown = aspects.find((aspect) => !ASPECTS.includes(aspect as Aspect));
    if (unknown === undefined) return aspects;
    throw new InvalidArgumentError(`There is no aspect ${quoted(unknown)}${suggestion(unknown, ASPECTS)}`);
  });
}

/** The option again, for a command that repeats a case. */
export function ignoreArguments({ ignore }: IgnoreOptions): string[] {
  return ignore ? ['--ignore', ignore.join(',')] : [];
}

/** A verdict that looked away from something says so. */
export function ignoreNotes({ ignore }: IgnoreOptions): string[] {
  return ignore ? [`Traces were compared without: ${ignore.join(', ')}.`] : [];
}

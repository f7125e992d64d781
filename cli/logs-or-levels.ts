import { catalogWith } from '../engine/data/catalog.js';
import type { LevelInFile } from '../files/game/shown-level.js';
import { logIn } from '../files/play-log/lines.js';
import { namesFrom } from '../files/play-log/names.js';
import { levelsOf, type LoggedLevel } from '../files/play-log/read.js';
import { Remarks } from '../files/play-log/remarks.js';
import { bytesOf, STDIN, withSource, type Source } from '../files/play-log/source.js';
import { InputError } from '../protocol/input-error.js';
import { overridesFrom } from './options/data.js';
import type { LevelOptions } from './options/level.js';
import type { LogOptions } from './options/log.js';

/** Whoever names a file so meant it for a log, and would make little of what is wrong with it as a level. */
function explainLog({ name }: Source): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof InputError) || !/(^stdin|\.log|\.txt)$/.test(name)) throw error;
    throw new InputError(
      `${error.message}; nor is it a play log, as no line holds an event such as {"event":"won","time":402.7}`,
    );
  };
}

/** Reads files that are each a play log or a level file. Logged levels go to `take` one by one, and are not kept. */
export async function readLogsOrLevels(
  files: readonly string[],
  options: Partial<LevelOptions> & LogOptions & { byHand?: boolean; interrupted?: AbortSignal },
  take: (logged: LoggedLevel) => void,
): Promise<{ levels: LevelInFile[]; notes: string[] }> {
  if (files.indexOf(STDIN) !== files.lastIndexOf(STDIN)) throw new InputError('stdin can be read only once');
  const { world, level, frame } = options;
  const names = namesFrom(catalogWith(overridesFrom(options).gameData), options.names);
  const remarks = new Remarks();
  const levels: LevelInFile[][] = [];
  async function read(source: Source): Promise<void> {
    const log = logIn(source);
    if (!log)
      levels.push(await levelsIn(source.name, options, options.byHand, bytesOf(source)).catch(explainLog(source)));
    else for (const logged of levelsOf(log, { names, remarks, world, level, frame })) take(logged);
  }
  for (const file of files) await withSource(file, read, options.interrupted);
  return { levels: levels.flat(), notes: remarks.notes() };
}

/** The levels in a file, read with the data options. `--world` and `--level` supply what one lacks. */
async function levelsIn(
  file: string,
  options: Partial<LevelOptions>,
  byHand = false,
  bytes?: Buffer,
): Promise<LevelInFile[]> {
  const { readLevels } = await import('../files/game/read-levels.js');
  const { world, level, fromFiles } = options;
  const catalog = catalogWith(overridesFrom(options).gameData);
  return readLevels(file, { world, level, byHand, bytes, catalog, declaredType: fromFiles?.modded?.declaredType });
}

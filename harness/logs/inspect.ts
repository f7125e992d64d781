import type { LoggedLevel } from '../../files/play-log/read.js';
import { inspectPlay } from '../chapters/battle/invariants.js';
import { inspectLevel, type Inspected } from '../chapters/inspect.js';
import { checkOrdinary } from '../chapters/plan/invariants.js';
import type { Exhibit } from '../judge/exhibit.js';
import { Inspection, type Finding } from '../judge/inspection.js';
import type { Play } from '../judge/play/play.js';
import { shownLevelOf } from './level.js';
import { playOfLog, type Data } from './play.js';

export interface InspectedLog {
  play: Play;
  /** What its battle shows. */
  seen: Inspection;
  /** The level that was played, and what that shows. */
  level?: Inspected & { exhibit: Exhibit };
  /** It has a wrong number or a wrong count of waves, which would upset every other test. */
  isAstray?: boolean;
}

/** Holds a logged level to the rules of battles and of levels. Each finding has its line. */
export function inspectLogged(logged: LoggedLevel, data: Data): InspectedLog {
  const inspected = inspectBoth(playOfLog(logged, data));
  for (const finding of findingsOf(inspected)) finding.line ??= lineOfWave(inspected.play, finding.wave) ?? logged.line;
  return inspected;
}

export function findingsOf({ seen, level }: InspectedLog): Finding[] {
  return [...(level?.seen.findings ?? []), ...seen.findings];
}

function inspectBoth(play: Play): InspectedLog {
  const alone = new Inspection();
  const astray = { play, seen: alone, isAstray: true };
  if (!checkOrdinary({ ...play.game, shown: { level: play.level, waves: [] } }, alone)) return astray;

  const seen = inspectPlay(play);
  const miscount = seen.findings.find(({ rule }) => rule === 'PLAN-03');
  if (miscount) alone.refute('PLAN-03', miscount);
  if (miscount) return astray;
  if (play.level === undefined) seen.checked.delete('PLAN-03');
  const shown = shownLevelOf(play);
  if (!shown) return { play, seen };

  const exhibit = { ...play.game, shown };
  const level = { ...inspectLevel(exhibit), exhibit };
  // The level was laid out to the planned count of waves, so only the clock can show that.
  level.seen.checked.delete('PLAN-03');
  return { play, seen, level };
}

/** The line at which a wave starts, or else its first zombie's. */
function lineOfWave({ starts, lives }: Play, wave: number | undefined): number | undefined {
  if (wave === undefined) return undefined;
  return (starts.find((start) => start.wave === wave) ?? lives.find((life) => life.wave === wave)?.created)?.line;
}

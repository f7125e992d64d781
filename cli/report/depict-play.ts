import type { Finding } from '../../harness/judge/inspection.js';
import type { Play } from '../../harness/judge/play/play.js';
import { withoutIndex } from '../../harness/logs/play.js';
import type { DepictedBattle } from '../../reports/pictures/depicted.js';
import { depictBattle } from './depict.js';

/** A logged battle, opened at the line of a finding. */
export function depictPlay({ entries, world, level, holes, pipes, gameData }: Play, finding?: Finding): DepictedBattle {
  const mark = finding && {
    event: entries.find(({ line }) => line === finding.line)?.index,
    time: finding.time ?? entries.find(({ line }) => line === finding.line)?.time ?? 0,
    sentence: `${finding.rule}, line ${finding.line}, ${finding.where}: expected ${finding.expected}; got ${finding.actual}.`,
  };
  const layout = { smokeHoles: holes && [...holes], pipes: pipes && [...pipes] };
  return depictBattle({
    battle: { events: entries.map(withoutIndex) },
    level: { world, level, ...layout },
    gameData,
    mark,
  });
}

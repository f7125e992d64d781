import type { WorldName } from '../../engine/data/catalog.js';
import type { RuleId } from '../../engine/rule-id.js';
import type { Engine } from '../../protocol/reference.js';
import { inspectLevel } from '../chapters/inspect.js';
import { engineNamed } from './engines.js';
import { sign, type Sign } from './sign.js';

const PEERS = 60;

/**
 * The sign of a misreading whose findings come in few forms: its own engine, asked for that world and level from other
 * seeds, gives a level with the very same numbers. The engine runs on the bundled data, where it is known to end.
 */
export function alsoInPeers(misreading: string, rules: readonly RuleId[], fewest = 2): Sign {
  let engine: Engine | undefined;
  const known = new Map<string, Set<string>>();

  return sign(
    misreading,
    rules,
    ({ finding, play: { world, level, game } }) => {
      if (world === undefined || level === undefined) return undefined;
      const key = `${world} ${level}`;
      if (!known.has(key)) {
        const { execute } = (engine ??= engineNamed(misreading));
        const findings = Array.from({ length: PEERS }, (_, peer) => {
          const [designer, materializer, global] = [1, 2, 3].map((place) => ({ seed: 3 * peer + place }));
          const shown = execute('level.generate', {
            world: world as WorldName,
            level,
            streams: { designer: designer!, materializer: materializer!, global: global! },
          });
          return inspectLevel({ ...game, shown }).seen.findings;
        });
        known.set(key, new Set(findings.flat().map(({ expected, actual }) => `${expected} ${actual}`)));
      }
      return known.get(key)!.has(`${finding.expected} ${finding.actual}`);
    },
    fewest,
  );
}

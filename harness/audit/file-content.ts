import { ENDLESS_PLANKS } from '../../engine/battle/rows.js';
import type { Settings } from '../../engine/data/settings.js';
import type { RuleId } from '../../engine/rule-id.js';
import { isSameAsFloat32 } from '../../files/game/differences.js';
import type { LevelInFile, Oddity, OwnRules } from '../../files/game/shown-level.js';
import { CONVEYOR_COUNTDOWN, COUNTDOWN } from '../../files/game/stages.js';
import { breach, Inspection, inWave } from '../judge/inspection.js';
import { listed } from '../judge/values.js';

/** What a file holds that breaks no rule, and that its owner should know was not judged. */
export type Remark = Omit<Oddity, 'kind'>;

const ONLY_GENERATED = "only the roster, the flag zombie and what the world's designer adds";

/** The oddities that a documented rule forbids. The others are only noted. */
const FORBIDDEN: Partial<Record<Oddity['kind'], { rule: RuleId; expected: string }>> = {
  stage: { rule: 'DATA-01', expected: 'the stage of one of the 16 worlds' },
  'unknown-action': { rule: 'DATA-01', expected: ONLY_GENERATED },
  'dynamic-zombies': { rule: 'DATA-01', expected: ONLY_GENERATED },
  'custom-type': { rule: 'DATA-01', expected: "the catalog's types" },
  'other-portal': { rule: 'MODERN-01', expected: "one of Endless's ten families" },
  'wave-count': { rule: 'PLAN-03', expected: 'one wave count' },
  'several-musics': { rule: 'JAM-05', expected: 'one piece of music in an event' },
  'bent-pipe': { rule: 'STEAM-03', expected: 'a pipe that stays in its row' },
};

const RULE_OF_SETTING = [
  ['HugeWaveDelay', 'CLOCK-05'],
  ['MinNextWaveHealthPercentage', 'HEALTH-05'],
  ['MaxNextWaveHealthPercentage', 'HEALTH-05'],
  ['ZombieWinPositionX', 'LOSS-01'],
] as const;

/** Judges what a file holds beyond its `Level`, and returns what no rule speaks against. */
export function inspectFile(found: LevelInFile, settings: Settings, seen: Inspection): Remark[] {
  const { oddities, level, own } = found;
  const remarks: Remark[] = [];
  for (const oddity of oddities) {
    const { kind, wave, text } = oddity;
    // A stage may be mere scenery, if the user has said which world it stands for.
    const forbidden = kind === 'stage' && level.world ? undefined : FORBIDDEN[kind];
    if (forbidden) seen.refute(forbidden.rule, breach(wave ? inWave(wave - 1) : 'the level', forbidden.expected, text));
    else remarks.push(oddity);
  }
  if (!own) return remarks;
  checkOwnRules(own, level.world, settings, seen);
  return [...remarks, ...allowedChanges(own, level.world).map((text) => ({ text }))];
}

/** CLOCK-01, CLOCK-05, HEALTH-05, LOSS-01, ROW-05 */
function checkOwnRules(own: OwnRules, world: string | undefined, settings: Settings, seen: Inspection): void {
  const hold = (rule: RuleId, what: string, actual: unknown, expected: unknown): void => {
    if (actual === undefined) return;
    seen.insist(rule, isSameAsFloat32(actual, expected), () => breach(`its own ${what}`, `${expected}`, `${actual}`));
    seen.skip('a level file shows the value that it sets, and not how that is played', rule);
  };
  for (const [name, rule] of RULE_OF_SETTING) hold(rule, name, own.settings[name], settings[name]);
  if (own.conveyor) hold('CLOCK-01', 'countdown in conveyor mode', own.conveyorCountdown, CONVEYOR_COUNTDOWN);
  if (world === 'pirate') hold('ROW-05', 'plank rows', own.planks && listed(own.planks), listed(ENDLESS_PLANKS));
}

function allowedChanges({ countdown = COUNTDOWN, conveyor, planks }: OwnRules, world: string | undefined): string[] {
  return [
    countdown !== COUNTDOWN && `its countdown is ${countdown} seconds and not ${COUNTDOWN}, which CLOCK-01 allows`,
    conveyor && 'it has a conveyor, which CLOCK-01 allows',
    world === 'pirate' && !planks && 'it names no planks, so they are not judged',
    world !== 'pirate' && planks && 'its planks are not judged, as they count only in Pirate',
  ].filter((text) => typeof text === 'string');
}

/** The same for the inferred rules. PLAN-12 */
export function inspectFileInferred({ own }: LevelInFile): Inspection {
  const seen = new Inspection();
  if (own?.suppressesFlagZombie)
    seen.refute('PLAN-12', breach('the level', 'a flag zombie in each flag or final wave', 'SuppressFlagZombie'));
  return seen;
}

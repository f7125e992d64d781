// What a log must hold for each documented rule to be judged in full. A rule that is not here, no log can show.
import type { WorldName } from '../../engine/data/catalog.js';
import type { RuleId } from '../../engine/rule-id.js';

export interface Needs {
  rules: readonly RuleId[];
  /** Each is a kind of event, or `kind.field`. Of those with a `|` between them, any one will do. */
  needs: readonly string[];
  /** The rules bear only on levels of these worlds. */
  worlds?: readonly WorldName[];
}

const PLACE = ['level.world', 'level.level'];
const TYPES = ['created.type', 'wave-started'];
const ROSTERS = [...PLACE, ...TYPES];
const CLOCK = ['level.level', 'wave-started'];
const FATES = ['created.zombie', 'died.zombie'];
const ROWS = ['level.world', ...TYPES, 'created.row|placed.row'];
const PLANT_FOOD = [...ROSTERS, 'carrier.zombie'];
const PORTALS = ['portal-created.portal', 'portal-emitted.portal|created.portal'];
const CIRCLE = ['created.type', 'circle-created', 'moved.cause'];

const of = (needs: readonly string[], ...rules: RuleId[]): Needs => ({ needs, rules });
const within = (worlds: readonly WorldName[], ...groups: Needs[]): Needs[] =>
  groups.map((group) => ({ ...group, worlds }));

export const NEEDS: readonly Needs[] = [
  of(['level.world', 'wave-started', 'portal-created|dinosaur|music'], 'DATA-01'),
  of([...CLOCK, 'won|finished'], 'PLAN-03'),
  of(ROSTERS, 'PLAN-04', 'PLAN-06', 'PLAN-07', 'PLAN-08', 'PLAN-09', 'PLAN-10', 'PLAN-11'),
  ...within(['modern', 'renai', 'steam', 'tale'], of(ROSTERS, 'PLAN-05')),
  of(ROSTERS, 'ROSTER-01', 'ROSTER-02', 'ROSTER-04', 'ROSTER-05', 'ROSTER-06', 'ROSTER-09', 'ROSTER-10'),
  of([...ROSTERS, 'created.level'], 'STRENGTH-01', 'STRENGTH-02', 'STRENGTH-03'),
  of(['created.type', 'created.body'], 'STRENGTH-05'),
  of(['created.type', 'created.body', 'created.level'], 'STRENGTH-04'),
  of(['created.type', 'created.body', 'created.leader'], 'STRENGTH-06'),
  of(['created.leader', 'retreated.x'], 'STRENGTH-09'),
  ...within(
    ['eighties'],
    of(
      [...ROSTERS, 'music.music'],
      'JAM-02',
      'JAM-03',
      'JAM-04',
      'JAM-05',
      'JAM-06',
      'JAM-07',
      'JAM-08',
      'JAM-09',
      'JAM-13',
    ),
    of([...ROSTERS, 'music.music', 'created.leader'], 'JAM-10'),
  ),
  ...within(
    ['dino'],
    of([...PLACE, 'wave-started', 'dinosaur.type', 'dinosaur.row'], 'DINO-01', 'DINO-02', 'DINO-03', 'DINO-04'),
  ),
  ...within(
    ['modern'],
    of(
      [...PLACE, 'wave-started', 'portal-created.family', 'portal-created.row', 'portal-created.column'],
      'MODERN-01',
      'MODERN-02',
      'MODERN-03',
      'MODERN-04',
    ),
    of([...PORTALS, 'portal-created.family'], 'PORTAL-01'),
    of(PORTALS, 'PORTAL-02'),
    of([...PORTALS, 'portal-opened'], 'PORTAL-03', 'PORTAL-04'),
    of(['created.marker'], 'PORTAL-05'),
    of(['level.level', 'created.level'], 'PORTAL-06'),
    of([...PORTALS, 'portal-closing|portal-removed'], 'PORTAL-07'),
    of(['portal-created.portal', 'portal-removed', 'won'], 'PORTAL-08'),
  ),
  ...within(
    ['steam'],
    of([...PLACE, 'smoke-alert.hole', 'smoke-roar.hole'], 'STEAM-01', 'SMOKE-01'),
    of([...PLACE, 'smoke-roar.hole', 'smoke-active.hole'], 'SMOKE-02'),
    of([...PLACE, 'smoke-pass.damage'], 'STEAM-05'),
    of([...PLACE, 'smoke-active.hole', 'smoke-pass.hole', 'smoke-cleared'], 'SMOKE-03', 'SMOKE-05'),
    of([...PLACE, 'smoke-alert.hole', 'smoke-roar.hole', 'smoke-active.hole', 'smoke-cleared'], 'SMOKE-06', 'SMOKE-07'),
    of([...PLACE, 'created.zombie', 'pipe-entered.pipe'], 'STEAM-02', 'STEAM-03'),
    of([...PLACE, 'created.zombie', 'pipe-entered.x'], 'PIPE-01', 'PIPE-05'),
    of(['created.type', 'pipe-entered.zombie'], 'PIPE-02'),
    of([...PLACE, 'created.zombie', 'pipe-entered.completion'], 'PIPE-03'),
    of([...PLACE, 'created.zombie', 'pipe-entered', 'pipe-left'], 'PIPE-04'),
    of([...PLACE, 'created.zombie', 'pipe-entered', 'pipe-left', 'pipe-blocked'], 'PIPE-06'),
    of([...PLACE, 'pipe-entered', 'pipe-blocked', 'pipe-unblocked.damage'], 'PIPE-07'),
    of([...FATES, 'pipe-entered', 'harmed'], 'PIPE-08'),
  ),
  of(PLANT_FOOD, 'FOOD-01', 'FOOD-02', 'FOOD-03', 'FOOD-04', 'FOOD-05'),
  of([...FATES, 'dropped.item'], 'FOOD-06'),
  of(ROWS, 'ROW-03', 'ROW-09'),
  ...within(['pirate'], of(ROWS, 'ROW-05')),
  ...within(['future'], of(ROWS, 'ROW-06')),
  ...within(['skycity'], of(ROWS, 'ROW-04')),
  of(['created', 'wave-started'], 'SPAWN-01'),
  of([...ROWS, 'placed.x|created.x'], 'SPAWN-02', 'SPAWN-03', 'SPAWN-04'),
  of(CIRCLE, 'CIRCLE-01', 'CIRCLE-02', 'CIRCLE-03'),
  of(['circle-created'], 'CIRCLE-04'),
  of([...CIRCLE, 'circle-created.costume', 'stunned'], 'CIRCLE-05'),
  of(['circle-created', 'circle-looping', 'circle-closing'], 'CIRCLE-06'),
  of([...FATES, 'circle-created', 'circle-removed', 'stunned', 'unstunned'], 'CIRCLE-07'),
  ...within(
    ['dark', 'beach'],
    of([...TYPES, 'moved.fromRow'], 'KING-03', 'KING-05'),
    of([...TYPES, 'moved.fromRow', 'erased'], 'KING-04'),
    of([...TYPES, 'rejected'], 'KING-06', 'KING-07'),
    of([...TYPES, 'rejected', 'snapshot.total'], 'HEALTH-06'),
    of(CIRCLE, 'SPAWN-06', 'CIRCLE-08'),
  ),
  ...within(['dark'], of([...TYPES, 'moved.fromRow'], 'KING-01')),
  ...within(['beach'], of([...TYPES, 'moved.fromRow'], 'KING-02')),
  of([...TYPES, 'snapshot.total'], 'HEALTH-01', 'HEALTH-02'),
  of([...CLOCK, ...FATES, 'harmed'], 'HEALTH-03', 'CLOCK-03'),
  of([...FATES, 'health.health'], 'HEALTH-04', 'HEALTH-07'),
  of(['wave-started', 'snapshot.threshold'], 'HEALTH-05'),
  of(CLOCK, 'CLOCK-01', 'CLOCK-02'),
  of([...CLOCK, 'requested'], 'CLOCK-04', 'CLOCK-05', 'NEXT-02'),
  of([...CLOCK, 'announced'], 'CLOCK-06'),
  of([...CLOCK, 'finished'], 'CLOCK-07'),
  of([...CLOCK, 'button-shown'], 'NEXT-01'),
  of([...CLOCK, 'requested.automatic'], 'NEXT-04'),
  of([...CLOCK, 'level.autoNext'], 'NEXT-03', 'NEXT-05'),
  of(['level.rush', 'created.type', 'created.rushing|rush-ended'], 'RUSH-01', 'RUSH-02'),
  of(['created.zombie', 'rush-ended.x'], 'RUSH-03'),
  of([...CLOCK, 'won', 'finished'], 'WIN-02'),
  of([...FATES, 'won', 'removed|erased'], 'WIN-03'),
  of([...FATES, 'won', 'erased', 'changed.conditions'], 'WIN-07'),
  of(['lost.x'], 'LOSS-01'),
  of(['created.type', 'lost.zombie'], 'LOSS-02'),
];

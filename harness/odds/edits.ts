// What a mod has edited, of all that the odds of one world rest on.
import { designerOf, worldOf, type World, type WorldName } from '../../engine/data/catalog.js';
import type { Game } from '../../engine/data/game.js';
import type { Settings } from '../../engine/data/settings.js';
import type { ZombieType } from '../../engine/data/zombie-type.js';
import type { RuleId } from '../../engine/rule-id.js';
import { isSameAsFloat32 } from '../../files/game/differences.js';
import type { Pair } from './changes.js';

export interface Edit extends Pair<unknown> {
  of: 'settings' | 'world' | 'family' | 'type';
  /** Which world, family or type. */
  id?: string;
  field: string;
  /** Those that read the field. */
  rules: RuleId[];
}

type Readers<Sheet> = Partial<Record<keyof Sheet & string, RuleId[]>>;

const SETTINGS: Readers<Settings> = {
  BossInterval: ['PLAN-02'],
  MinWaveCount: ['PLAN-03'],
  MaxWaveCount: ['PLAN-03'],
  WaveAddEach: ['PLAN-03'],
  WaveAddInterval: ['PLAN-03'],
  StartingPoints: ['PLAN-04'],
  BasePointIncrementPerWave: ['PLAN-04'],
  BasePointIncrementPerLevel: ['PLAN-04'],
  ZombieTypeCount: ['ROSTER-01'],
  BigZombieSureExistLevel: ['ROSTER-02'],
  WealthGodProbability: ['ROSTER-09'],
  LeaderProbability: ['ROSTER-09'],
  LeaderMinWaveCost: ['ROSTER-10'],
  LeaderStrengthenRate: ['STRENGTH-06'],
  ZombieLevelBase: ['STRENGTH-01'],
  ZombieLevelAdd: ['STRENGTH-01'],
  ZombieLevelStats: ['STRENGTH-04'],
};

const WORLD: Readers<World> = { basic: ['ROSTER-01'], pool: ['ROSTER-01'], flag: ['PLAN-12'] };

const TYPE: Readers<ZombieType> = {
  WavePointCost: ['ROSTER-02', 'ROSTER-04', 'ROSTER-06', 'ROSTER-10'],
  Weight: ['ROSTER-04', 'ROSTER-10'],
  Hitpoints: ['HEALTH-02'],
  HelmHitpoints: ['HEALTH-02'],
};

export function editsOf(games: Pair<Game>, world: WorldName, types: readonly string[]): Edit[] {
  const editsTo = <Sheet>(
    subject: Pick<Edit, 'of' | 'id'>,
    readers: Readers<Sheet>,
    sheetIn: (game: Game) => Sheet | undefined,
  ): Edit[] =>
    (Object.keys(readers) as (keyof Sheet & string)[]).flatMap((field) => {
      const [bundled = null, mod = null] = [games.bundled, games.mod].map((game) => sheetIn(game)?.[field]);
      return isSameAsFloat32(bundled, mod) ? [] : [{ ...subject, field, bundled, mod, rules: readers[field]! }];
    });
  const families = designerOf(world) === 'modern' ? [...games.mod.catalog.portalFamilies.keys()] : [];
  return [
    ...editsTo({ of: 'settings' }, SETTINGS, ({ settings }) => settings),
    ...editsTo({ of: 'world', id: world }, WORLD, ({ catalog }) => worldOf(catalog, world)),
    ...families.flatMap((id) =>
      editsTo({ of: 'family', id }, { slots: ['PORTAL-01'] }, ({ catalog }) => ({
        slots: catalog.portalFamilies.get(id),
      })),
    ),
    ...types.flatMap((id) => editsTo({ of: 'type', id }, TYPE, ({ catalog }) => catalog.zombies.get(id))),
  ];
}

import {
  also,
  drawCount,
  drawsFor,
  field,
  FIXED,
  oneDrawEach,
  type Field,
  type SpotOf,
  type Tables,
} from '../field.js';
import { columnDraws, DINO_ORDER, FAMILY_ORDER, MODERN_ORDER, STEAM_LAYOUT } from './designers.js';
import { JAM_ORDER, jammedFields, schedulingDraws } from './jam.js';
import { recordFields } from './loot.js';
import { plantFood, WAVE_PLAN } from './plan.js';
import { rosterFields, selectionDrawsOf } from './roster.js';

type At = SpotOf<'level.generate'>;

/** No seed determines the order of the types, unless the request states it. Modern's are declared twice. */
function rosterRests({ input: { world, typeOrder = [] }, oracle }: At): string {
  const isOpen = oracle.types.filter((type) => !typeOrder.includes(type)).length > 1;
  return ` ROSTER-14${also(isOpen, 'ROSTER-08')}${also(world === 'modern', 'DATA-04')}`;
}

/** Jam's removals are capped by the roster's size, so from its first event on `global` rests on the rosters too. */
function globalRests(at: At): string {
  return also(at.input.world === 'eighties', rosterRests(at).trim()) + also(at.input.world === 'steam', 'STEAM-07');
}

const isJammed = ({ oracle, output, i }: At): boolean => Boolean(oracle.waves[i]?.jam || output.waves[i]?.jam);

/** A designer's field counts for its rules only in its own world. In any other, nothing may be there. */
function designed(world: string, designerField: Field<At>): Field<At> {
  const { rules } = designerField;
  const inOwnWorld = (at: At): string => (typeof rules === 'string' ? rules : rules(at));
  return { ...designerField, rules: (at) => (at.input.world === world ? inOwnWorld(at) : 'DATA-01') };
}

/** An event that only one side has is a matter of the schedule. */
function eventFields(
  world: string,
  path: string,
  name: string,
  [schedule, content]: [schedule: string, content: string],
  purpose: string,
): Field<At>[] {
  const isSchedule = ({ expected, actual }: At): boolean => !expected || !actual;
  const rests = (at: At): string => also(world === 'eighties', rosterRests(at).trim());
  return [
    field<At>(path, 'timing', name, (at) => schedule + rests(at), {
      when: isSchedule,
      decidedBy: (at) => schedulingDraws(at, at.i + 1),
    }),
    field<At>(path, 'composition', name, (at) => content + rests(at), {
      when: (at) => !isSchedule(at),
      decidedBy: (at) => drawsFor(at, purpose, at.i + 1),
    }),
  ].map((one) => designed(world, one));
}

const inWave = (purpose: string) => ({ decidedBy: (at: At) => drawsFor(at, purpose, at.i + 1) });
const rowDraw = { decidedBy: (at: At) => [drawsFor(at, 'row', at.i + 1)[at.j]] };
const lootRules = (rule: string) => (at: At) => `${rule} LOOT-06 PLAN-12${rosterRests(at)}${globalRests(at)}`;
const PORTALS = `${MODERN_ORDER} RNG-07 ROSTER-14`;

function globalDrawRules(at: At): string {
  const designers: Record<string, string> = {
    eighties: JAM_ORDER,
    dino: DINO_ORDER,
    modern: `MODERN-06 ${MODERN_ORDER}`,
    steam: 'STEAM-06',
  };
  const designer = designers[at.input.world];
  if (at.input.lootRecords) return `LOOT-04${rosterRests(at)}${globalRests(at)}`;
  return designer ? designer + also(at.input.world === 'eighties', rosterRests(at).trim()) : 'RNG-06';
}

export const level: Tables<'level.generate'> = {
  'level.generate': [
    field('world', 'plan', 'the world', 'DATA-01', FIXED),
    field('level', 'plan', 'the level', 'PLAN-01', FIXED),
    ...WAVE_PLAN,
    plantFood('waves.*.plantFood', ({ waves }) => waves.map((wave) => wave.plantFood), ' ROSTER-14'),
    field('types.~', 'composition', 'the order of the types', 'ROSTER-08'),
    field(
      'types.*',
      'composition',
      'the {ith} type',
      (at) =>
        at.i === at.oracle.types.length - 1 && drawsFor(at, 'high-cost type').length > 0
          ? 'ROSTER-02 ROSTER-14'
          : 'ROSTER-01 ROSTER-14',
      { decidedBy: (at) => (at.input.typeOrder ? [] : selectionDrawsOf(at, at.i, at.oracle.types.length)) },
    ),
    [
      ...rosterFields<At>(
        'waves.*.zombies',
        ({ waves }) => waves.map((wave) => wave.zombies),
        rosterRests,
        (at) => !isJammed(at),
      ),
      field(
        'waves.*.flagZombie',
        'composition',
        "wave {i}'s flag zombie",
        ({ expected, actual }) =>
          expected !== null && (actual === null || actual === expected) ? 'PLAN-12' : 'PLAN-11',
        FIXED,
      ),
    ],
    [
      ...eventFields(
        'eighties',
        'waves.*.jam',
        "wave {i}'s music",
        [`JAM-06 ${JAM_ORDER}`, `JAM-05 ${JAM_ORDER}`],
        'music',
      ),
      ...jammedFields('waves.*.zombies', rosterRests, (at) => `STRENGTH-03 ROSTER-12${rosterRests(at)}`, isJammed),
      ...eventFields(
        'dino',
        'waves.*.dinos.#',
        'the number of dinosaurs in wave {i}',
        [`DINO-02 ${DINO_ORDER}`, `DINO-03 ${DINO_ORDER}`],
        'dinosaur count',
      ),
      field(
        'waves.*.dinos.*.type',
        'composition',
        "wave {i}, {jth} dinosaur's type",
        `DINO-03 ${DINO_ORDER}`,
        inWave('dinosaur type'),
      ),
      field('waves.*.dinos.*.row', 'placement', "wave {i}, {jth} dinosaur's row", `DINO-04 ${DINO_ORDER}`, rowDraw),
      ...eventFields(
        'modern',
        'waves.*.portals.#',
        'the number of portals in wave {i}',
        [`MODERN-02 ${MODERN_ORDER}`, `MODERN-03 ${MODERN_ORDER}`],
        'portal count',
      ),
      field(
        'waves.*.portals.*.family',
        'composition',
        "wave {i}, {jth} portal's family",
        `MODERN-03 ${PORTALS} ${FAMILY_ORDER}`,
        inWave('portal family'),
      ),
      field('waves.*.portals.*.row', 'placement', "wave {i}, {jth} portal's row", `MODERN-04 ${PORTALS}`, rowDraw),
      field('waves.*.portals.*.column', 'placement', "wave {i}, {jth} portal's column", `MODERN-03 ${MODERN_ORDER}`, {
        decidedBy: (at) => columnDraws(at, at.i + 1),
      }),
    ],
    ...STEAM_LAYOUT,
    ...recordFields('lootRecords', globalRests),
    [
      field('loot.*.loot', 'rewards', 'the {ith} loot', lootRules('LOOT-03')),
      field('loot.*.wave', 'rewards', "the {ith} loot's wave", lootRules('LOOT-05'), oneDrawEach('loot holder')),
      field('loot.*.zombie', 'rewards', "the {ith} loot's holder", lootRules('LOOT-05'), oneDrawEach('loot holder')),
    ],
    drawCount('designer', ({ input }) => (input.world === 'modern' ? `RNG-07 ${PORTALS}` : 'ROSTER-14')),
    drawCount('materializer', (at) => `ROSTER-12${rosterRests(at)}`),
    drawCount('global', globalDrawRules),
  ],
};

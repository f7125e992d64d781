import type { OperationName, Output } from '../../protocol/operations.js';
import { drawsFrom } from '../draws.js';
import type { Scenario } from '../support/world.js';
import type { Level } from './level.js';

export type Value = string | number;
/** The values that one detail has in each of a scenario's answers. */
type Detail = (scenario: Scenario) => Value[][];
type Readers<T> = { [Op in OperationName]?: (output: Output<Op>) => T };

/** What Jam, Dinosaur and Modern do to one wave. A kind is a music name, a dinosaur type or a portal family. */
interface DesignerEvent {
  wave: number;
  kinds: string[];
  rows: number[];
  columns: number[];
}

const distinct = <T>(items: T[]): T[] => [...new Set(items)];

/** Reads each answer as its own operation requires. An adapter's extra fields must not decide that. */
function read<T>(scenario: Scenario, readers: Readers<T>): T[] {
  const [op, reader] = Object.entries(readers).find(([name]) => name === scenario.exchanges[0]!.op)!;
  return scenario.answers(op as OperationName).map((output) => (reader as (output: unknown) => T)(output));
}

function eventsOfLevel({ waves }: Level): DesignerEvent[] {
  return waves
    .map(({ jam, dinos, portals }, index) => ({
      wave: index + 1,
      kinds: distinct([
        ...(jam === null ? [] : [jam]),
        ...dinos.map(({ type }) => type),
        ...portals.map(({ family }) => family),
      ]),
      rows: [...dinos, ...portals].map(({ row }) => row),
      columns: portals.map(({ column }) => column),
    }))
    .filter(({ kinds }) => kinds.length > 0);
}

const EVENTS: Readers<DesignerEvent[]> = {
  'level.generate': eventsOfLevel,
  'jam.apply': ({ events }) => events.map(({ wave, music }) => ({ wave, kinds: [music], rows: [], columns: [] })),
  'dino.rows': ({ rows }) => rows.map((rows, index) => ({ wave: index + 1, kinds: [], rows, columns: [] })),
  'dino.plan': ({ events }) => events.map(({ wave, type, rows }) => ({ wave, kinds: [type], rows, columns: [] })),
  'modern.plan': ({ events }) =>
    events.map(({ wave, family, portals }) => ({
      wave,
      kinds: [family],
      rows: portals.map(({ row }) => row),
      columns: portals.map(({ column }) => column),
    })),
};

const QUOTAS: Readers<number[]> = {
  'food.plan': ({ quotas }) => quotas,
  'level.generate': ({ waves }) => waves.map(({ plantFood }) => plantFood),
};

const EMITTED: Readers<string[]> = {
  'loot.plan': ({ emitted }) => emitted,
  'level.generate': ({ loot = [] }) => loot.map((tag) => tag.loot),
};

const through =
  <T>(readers: Readers<T>) =>
  (values: (view: T) => Value[]): Detail =>
  (scenario) =>
    read(scenario, readers).map(values);

const of =
  <Op extends OperationName>(...ops: Op[]) =>
  (values: (output: Output<Op>) => Value[]): Detail =>
  (scenario) =>
    scenario.answers(...ops).map(values);

const ofEvents = through(EVENTS);
const ofQuotas = through(QUOTAS);
const ofLevel = of('level.generate');
const ofSubset = of('subset.pick', 'jam.music', 'dino.plan', 'modern.families', 'modern.plan');
const ofSteam = of('steam.setup', 'level.generate');

const kinds = ofEvents((events) => events.flatMap((event) => event.kinds));
const eventSizes = ofEvents((events) => events.map(({ rows }) => rows.length));
const rows = ofEvents((events) => events.flatMap((event) => event.rows));

/** What a Then step can speak of, by its name in the singular. */
export const DETAILS: Record<string, Detail> = {
  'event wave': ofEvents((events) => events.map(({ wave }) => wave)),
  "first event's wave": ofEvents((events) => events.slice(0, 1).map(({ wave }) => wave)),
  "last event's wave": ofEvents((events) => events.slice(-1).map(({ wave }) => wave)),
  'event gap': ofEvents((events) => events.slice(1).map(({ wave }, index) => wave - events[index]!.wave)),
  'number of kinds in an event': ofEvents((events) => events.map((event) => event.kinds.length)),
  'number of kinds in the level': ofEvents((events) => [distinct(events.flatMap((event) => event.kinds)).length]),
  'number of rows used': ofEvents((events) => [distinct(events.flatMap((event) => event.rows)).length]),
  'number of rows in an event': ofEvents((events) => events.map((event) => distinct(event.rows).length)),
  "first event's row": ofEvents((events) => events[0]?.rows ?? []),

  'subset entry': ofSubset(({ subset }) => subset),
  'subset size': ofSubset(({ subset }) => [subset.length]),
  "event's index in the subset": of(
    'dino.plan',
    'modern.plan',
  )(({ subset, events }) =>
    events.map((event) => (subset as string[]).indexOf('rows' in event ? event.type : event.family)),
  ),

  'music candidate': of('jam.music')(({ candidates }) => candidates),
  'music name': kinds,
  'replacement type': of('jam.apply')(({ events }) => events.map(({ type }) => type)),
  'number replaced': of('jam.apply')(({ events }) => events.map(({ count }) => count)),
  'instruction type': of('jam.replace')(({ zombies }) => zombies.map(({ type }) => type)),
  'instruction level': of('jam.replace')(({ zombies }) => zombies.map(({ level }) => level)),

  'dinosaur type': kinds,
  'number of dinosaurs in an event': eventSizes,
  'dinosaur row': rows,

  'planned family': kinds,
  'number of portals in an event': eventSizes,
  'portal row': rows,
  'portal column': ofEvents((events) => events.flatMap((event) => event.columns)),

  'number of smoke holes': ofSteam(({ smokeHoles }) => [smokeHoles.length]),
  'hole row': ofSteam(({ smokeHoles }) => smokeHoles.map(({ row }) => row)),
  'hole column': ofSteam(({ smokeHoles }) => smokeHoles.map(({ column }) => column)),
  "hole's start time": ofSteam(({ smokeHoles }) => smokeHoles.map(({ startTime }) => startTime)),
  "hole's damage": ofSteam(({ smokeHoles }) => smokeHoles.map(({ damage }) => damage)),
  'number of pipes': ofSteam(({ pipes }) => [pipes.length]),
  'pipe row': ofSteam(({ pipes }) => pipes.map(({ row }) => row)),
  "pipe's entrance column": ofSteam(({ pipes }) => pipes.map(({ entryColumn }) => entryColumn)),
  "pipe's exit column": ofSteam(({ pipes }) => pipes.map(({ exitColumn }) => exitColumn)),
  "pipe's damage": ofSteam(({ pipes }) => pipes.map(({ damage }) => damage)),

  'plant-food total': ofQuotas((quotas) => [quotas.reduce((sum, quota) => sum + quota, 0)]),
  'plant-food wave': ofQuotas((quotas) => quotas.flatMap((quota, index) => Array<number>(quota).fill(index + 1))),
  "final wave's quota": ofQuotas((quotas) => quotas.slice(-1)),

  'loot kind': through(EMITTED)((emitted) => emitted),
  'amount of loot': through(EMITTED)((emitted) => [emitted.length]),
  'loot holder': of('loot.assign')(({ holders }) => holders),

  'planned budget': ofLevel(({ waves }) => waves.map(({ budget }) => budget)),
  'roster size': ofLevel(({ waves }) => waves.map(({ zombies }) => zombies.length)),
  'roster entry': ofLevel(({ waves }) =>
    waves.flatMap(({ zombies }, index) =>
      zombies.map(({ type, level, leader }) => `level ${level} ${type}${leader ? ' leader' : ''} in wave ${index + 1}`),
    ),
  ),
  'designer and materializer draw count': ofLevel((level) => [
    drawsFrom(level, 'designer'),
    drawsFrom(level, 'materializer'),
  ]),
  'global draw count': (scenario) => scenario.answers().map((output) => [drawsFrom(output as Level, 'global')]),
};

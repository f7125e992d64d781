import type { Output } from '../../protocol/operations.js';
import { distinct, itself, through, type Details } from './detail.js';

type Level = Output<'level.generate'>;

/** What Jam, Dinosaur and Modern do to one wave. A kind is a music name, a dinosaur type or a portal family. */
interface DesignerEvent {
  wave: number;
  kinds: string[];
  rows: number[];
  columns: number[];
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

function additionsTo({ waves, smokeHoles, pipes }: Level): string[] {
  const has = {
    music: waves.some(({ jam }) => jam !== null),
    dinosaurs: waves.some(({ dinos }) => dinos.length > 0),
    portals: waves.some(({ portals }) => portals.length > 0),
    smoke: smokeHoles.length > 0,
    pipes: pipes.length > 0,
  };
  return Object.entries(has).flatMap(([name, isThere]) => (isThere ? [name] : []));
}

const ofEvents = through<DesignerEvent[]>({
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
});

const ofSubset = through<{ subset: string[] }>({
  'subset.pick': itself,
  'jam.music': itself,
  'dino.plan': itself,
  'modern.families': itself,
  'modern.plan': itself,
});
const ofSteam = through<Output<'steam.setup'>>({ 'steam.setup': itself, 'level.generate': itself });

const kinds = ofEvents((events) => events.flatMap((event) => event.kinds));
const eventSizes = ofEvents((events) => events.map(({ rows }) => rows.length));
const rows = ofEvents((events) => events.flatMap((event) => event.rows));

export const designerDetails: Details = {
  "designer's addition(s)": { 'level.generate': additionsTo },
  'event wave(s)': ofEvents((events) => events.map(({ wave }) => wave)),
  "first event's wave": ofEvents((events) => events[0]?.wave),
  "last event's wave": ofEvents((events) => events.at(-1)?.wave),
  'event gap(s)': ofEvents((events) => events.slice(1).map(({ wave }, index) => wave - events[index]!.wave)),
  'number of kinds in an event': ofEvents((events) => events.map((event) => event.kinds.length)),
  'number of rows in an event': ofEvents((events) => events.map((event) => distinct(event.rows).length)),
  "first event's row(s)": ofEvents((events) => events[0]?.rows),

  'subset entr(y/ies)': ofSubset(({ subset }) => subset),
  'subset size': ofSubset(({ subset }) => subset.length),
  "event's index in the subset": {
    'dino.plan': ({ subset, events }) => events.map(({ type }) => subset.indexOf(type)),
    'modern.plan': ({ subset, events }) => events.map(({ family }) => subset.indexOf(family)),
  },

  'music candidate(s)': { 'jam.music': ({ candidates }) => candidates },
  'music name(s)': kinds,
  'replacement type(s)': { 'jam.apply': ({ events }) => events.map(({ type }) => type) },
  'number replaced': { 'jam.apply': ({ events }) => events.map(({ count }) => count) },
  'lowest budget of a wave with an ordinary Gargantuar': {
    'level.generate': ({ waves }) =>
      waves
        .filter(({ zombies }) => zombies.some(({ type, leader }) => type.includes('gargantuar') && !leader))
        .map(({ budget }) => budget)
        .sort((a, b) => a - b)[0],
  },

  'dinosaur(s)': {
    'level.generate': ({ waves }) =>
      waves.flatMap(({ dinos }, index) => dinos.map(({ type, row }) => `${type} in row ${row} of wave ${index + 1}`)),
  },
  'dinosaur type(s)': kinds,
  'number of dinosaurs in an event': eventSizes,
  'dinosaur row(s)': rows,

  'portal famil(y/ies)': kinds,
  'number of portals in an event': eventSizes,
  'portal row(s)': rows,
  'portal column(s)': ofEvents((events) => events.flatMap((event) => event.columns)),

  'smoke hole(s)': ofSteam(({ smokeHoles }) => smokeHoles.map(({ row, column }) => `row ${row} column ${column}`)),
  'hole row(s)': ofSteam(({ smokeHoles }) => smokeHoles.map(({ row }) => row)),
  'hole column(s)': ofSteam(({ smokeHoles }) => smokeHoles.map(({ column }) => column)),
  "hole's start time": ofSteam(({ smokeHoles }) => smokeHoles.map(({ startTime }) => startTime)),
  "hole's damage": ofSteam(({ smokeHoles }) => smokeHoles.map(({ damage }) => damage)),
  'pipe(s)': ofSteam(({ pipes }) => pipes.map(({ row, entryColumn }) => `row ${row} column ${entryColumn}`)),
  'pipe row(s)': ofSteam(({ pipes }) => pipes.map(({ row }) => row)),
  "pipe's entrance column": ofSteam(({ pipes }) => pipes.map(({ entryColumn }) => entryColumn)),
  "pipe's exit column": ofSteam(({ pipes }) => pipes.map(({ exitColumn }) => exitColumn)),
  "pipe's damage": ofSteam(({ pipes }) => pipes.map(({ damage }) => damage)),
};

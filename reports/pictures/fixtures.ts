import { spansOf, overlap, type Replay, type Span, type Step } from './replay.js';

export type FixtureKind = 'pipe' | 'entry' | 'exit' | 'blocker' | 'hole' | 'smoke' | 'circle';

/** Something that keeps to its cells. One with no span is there throughout. */
export interface Fixture {
  kind: FixtureKind;
  look?: 'closing' | 'rightward';
  rows: [first: number, last: number];
  columns: [first: number, last: number];
  span?: Span;
}

const MOST_FIXTURES = 500;

const cell = (row: number, column: number): Pick<Fixture, 'rows' | 'columns'> => ({
  rows: [row, row],
  columns: [column, column],
});

export function fixturesOf(replay: Replay): Fixture[] {
  return [...pipesOf(replay), ...holesOf(replay), ...circlesOf(replay.steps)]
    .filter(({ span }) => !span || overlap(span, replay.excerpt))
    .slice(0, MOST_FIXTURES);
}

/** From each event of one kind until one of the other. */
function between(steps: readonly Step[], brings: string, takes: string): Span[] {
  const changes = steps.filter(({ event }) => event === brings || event === takes);
  return spansOf(changes.map(({ at, event }) => [at, event === brings || undefined]));
}

function pipesOf({ level, steps }: Replay): Fixture[] {
  return (level.pipes ?? []).flatMap(({ row, entryColumn, exitColumn }, index): Fixture[] => {
    const blockers = (end: string, column: number): Fixture[] => {
      const own = steps.filter((step) => step.pipe === index && step.end === end);
      return between(own, 'pipe-blocked', 'pipe-unblocked').map((span) => ({
        kind: 'blocker',
        ...cell(row, column),
        span,
      }));
    };
    return [
      {
        kind: 'pipe',
        rows: [row, row],
        columns: [Math.min(entryColumn, exitColumn), Math.max(entryColumn, exitColumn)],
      },
      { kind: 'entry', ...cell(row, entryColumn) },
      { kind: 'exit', ...cell(row, exitColumn), look: exitColumn > entryColumn ? 'rightward' : undefined },
      ...blockers('entry', entryColumn),
      ...blockers('exit', exitColumn),
    ];
  });
}

/** A hole's smoke covers the block of cells around it, as far as the lawn goes. */
function holesOf({ level, steps }: Replay): Fixture[] {
  const around = (middle: number, last: number): [number, number] => [
    Math.max(0, middle - 1),
    Math.min(last, middle + 1),
  ];
  return (level.smokeHoles ?? []).flatMap(({ row, column }, index): Fixture[] => [
    ...between(
      steps.filter(({ hole }) => hole === index),
      'smoke-active',
      'smoke-cleared',
    ).map((span): Fixture => ({ kind: 'smoke', rows: around(row, 4), columns: around(column, 8), span })),
    { kind: 'hole', ...cell(row, column) },
  ]);
}

function circlesOf(steps: readonly Step[]): Fixture[] {
  const changes = steps.filter(({ event }) => event.startsWith('circle-'));
  return spansOf(changes.map(({ at, event }) => [at, event === 'circle-removed' ? undefined : event])).map((span) => ({
    kind: 'circle',
    look: span.state === 'circle-closing' ? 'closing' : undefined,
    ...cell(2, 8),
    span,
  }));
}

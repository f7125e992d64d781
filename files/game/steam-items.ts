import type { Pipe, SmokeHole } from '../../engine/generation/level.js';
import { quoted } from '../../protocol/suggest.js';
import type { JsonNode } from '../json-node.js';
import type { LevelReading } from './reading.js';
import type { ShownItem } from './shown-level.js';
import { PIPE_SECONDS_PER_COLUMN, SMOKE_ITEM } from './stages.js';

export function readSmokeHoles(module: JsonNode, reading: LevelReading): ShownItem<SmokeHole>[] {
  const item = module.optional('GridItem');
  if (item && item.text() !== SMOKE_ITEM) noteReadAs(item, item.text(), SMOKE_ITEM, reading);
  const damage = module.optional('Damage')?.number();
  return (module.optional('SmokeManholeList')?.items() ?? []).map((hole) => ({
    row: hole.field('GridRow').integer(),
    column: hole.field('GridColumn').integer(),
    startTime: hole.field('StartTime').number(),
    damage,
  }));
}

export function readPipes(module: JsonNode, reading: LevelReading): ShownItem<Pipe>[] {
  const pace = module.optional('OperationTimePerGrid');
  if (pace && pace.number() !== PIPE_SECONDS_PER_COLUMN)
    noteReadAs(pace, pace.number(), PIPE_SECONDS_PER_COLUMN, reading);
  const damage = module.optional('DamagePerSecond')?.number();
  return (module.optional('PipelineList')?.items() ?? []).map((pipe) => {
    const row = pipe.field('StartY').integer();
    const exitRow = pipe.field('EndY').integer();
    if (exitRow !== row) reading.note({ kind: 'bent-pipe', text: `a pipe leads from row ${row} to row ${exitRow}` });
    return { row, entryColumn: pipe.field('StartX').integer(), exitColumn: pipe.field('EndX').integer(), damage };
  });
}

function noteReadAs({ name, line }: JsonNode, written: unknown, endless: unknown, reading: LevelReading): void {
  const text = `${name} is ${quoted(written)}, and is read as Endless's ${quoted(endless)}`;
  reading.note({ kind: 'unread', line, text });
}

import { patch, type Alternative, type Misreading } from '../patch.js';

const PORTAL = 'battle/portal.ts';
const SMOKE = 'battle/smoke.ts';
const PIPE = 'battle/pipe.ts';

export const misreadings: Misreading[] = [
  {
    name: 'queue-without-duplicates',
    rule: 'PORTAL-01',
    mistake: "a type that fills two of a family's slots comes only once",
    cure: 'Shuffle all four slots.',
    patches: [patch(PORTAL, 'familyOf(game.catalog, family)', '[...new Set(familyOf(game.catalog, family))]')],
  },
  {
    name: 'first-child-after-whole-interval',
    rule: 'PORTAL-02',
    mistake: 'the first child waits a whole interval',
    cure: 'Draw a point within that interval.',
    patches: [
      patch(
        PORTAL,
        "upTo(board.streams.global, drawInterval(board), 'PORTAL-02', 'first emission')",
        'drawInterval(board)',
      ),
    ],
  },
  {
    name: 'interval-from-emission',
    rule: 'PORTAL-04',
    mistake: 'the next interval is added to the time of a late emission',
    cure: 'Add it to the old deadline.',
    patches: [patch(PORTAL, 'F(portal.deadline + drawInterval(board))', 'F(board.time + drawInterval(board))')],
  },
  {
    name: 'child-in-the-wave',
    rule: 'PORTAL-05',
    mistake: "a portal's child takes the current wave's marker",
    cure: 'Give it the marker −5.',
    patches: [patch(PORTAL, 'marker: CHILD_MARKER', 'marker: (board.clock?.wave ?? 1) - 1')],
  },
  {
    name: 'child-level-by-percent',
    rule: 'PORTAL-06',
    mistake: "a child's level is chosen by U(100), like an instruction's",
    cure: 'Use a float draw.',
    patches: [
      patch(PORTAL, 'import { between,', 'import { below, between,'),
      patch(
        PORTAL,
        `upTo(streams.global, 1, 'PORTAL-06', "child's level") < F(value - lower)`,
        "below(streams.global, 100, '', '') < F(100 * F(value - lower))",
      ),
    ],
  },
  {
    name: 'closes-with-last-child',
    rule: 'PORTAL-07',
    mistake: 'a portal starts closing as soon as its last child is out',
    cure: 'Let the last emission set a deadline, and close at that check.',
    patches: [
      patch(
        PORTAL,
        'else emitChild(board, portal, type);',
        'else { emitChild(board, portal, type); if (portal.queue.length === 0) startClosing(board, portal); }',
      ),
    ],
  },
  {
    name: 'empty-portal-stops-blocking',
    rule: 'PORTAL-08',
    mistake: 'a portal stops blocking victory once its queue is empty',
    cure: 'It blocks until it is removed.',
    patches: [patch('battle/victory.ts', 'portals.length === 0', 'portals.every(({ queue }) => queue?.length === 0)')],
  },

  {
    name: 'roar-counted-from-alert',
    rule: 'SMOKE-01',
    mistake: "a hole's start time is counted from its alert",
    cure: "Count both from the hole's start.",
    patches: [patch(SMOKE, 'fromNow(board, startTime)', 'fromNow(board, 3 + startTime)')],
  },
  {
    name: 'pass-at-exactly-one',
    rule: 'SMOKE-03',
    mistake: 'smoke deals a pass when it has gathered exactly 1 second',
    cure: 'The total must be strictly above 1.',
    patches: [patch(SMOKE, 'smoke.accumulated <= 1', 'smoke.accumulated < 1')],
  },
  {
    name: 'pass-resets-the-total',
    rule: 'SMOKE-03',
    mistake: 'a pass sets the gathered time back to 0',
    cure: 'Subtract 1, and keep the rest.',
    patches: [patch(SMOKE, 'F(smoke.accumulated - 1)', '0')],
  },
  {
    name: 'smoke-hits-every-layer',
    rule: 'SMOKE-04',
    mistake: 'a pass hits every plant that is stacked in a cell',
    cure: 'Hit one plant a cell.',
    patches: [patch(SMOKE, 'first === index ? [index] : []', '[index]')],
  },
  {
    name: 'smoke-expires',
    rule: 'SMOKE-05',
    mistake: 'active smoke goes out by itself after 5 seconds',
    cure: 'Only a clearing ends it.',
    patches: [
      patch(SMOKE, "hole.phase === 'active' &&", "hole.phase === 'active' && board.time < hole.activeAt + 5 &&"),
    ],
  },
  {
    name: 'clearing-reaches-one-hole',
    rule: 'SMOKE-07',
    mistake: 'a clearing reaches only the hole whose smoke it was',
    cure: 'Broadcast it to every hole.',
    patches: [patch(SMOKE, 'for (const hole of board.holes)', 'for (const hole of [board.holes[clearing.hole]])')],
  },

  {
    name: 'enters-at-exactly-half',
    rule: 'PIPE-01',
    mistake: 'a zombie exactly 0.5 from the entrance enters',
    cure: 'The distance must be strictly less.',
    patches: [patch(PIPE, '< 0.5', '<= 0.5')],
  },
  {
    name: 'mid-size-enters',
    rule: 'PIPE-02',
    mistake: 'pipes take mid-sized zombies too, as the circle does',
    cure: 'Take only small ones.',
    patches: [patch(PIPE, "zombie.size === 'small'", "zombie.size !== 'big'")],
  },
  {
    name: 'free-at-completion',
    rule: 'PIPE-04',
    mistake: 'a zombie is free on reaching its completion deadline',
    cure: 'It is free only strictly after it.',
    patches: [patch(PIPE, 'board.time > transit.completion', 'board.time >= transit.completion')],
  },
  {
    name: 'pipe-as-a-queue',
    rule: 'PIPE-05',
    mistake: 'a pipe carries one zombie at a time',
    cure: 'Let any number be inside at once.',
    patches: [patch(PIPE, 'if (canEnter(pipe, zombie))', 'if (canEnter(pipe, zombie) && !pipe.held.some(isUnderway))')],
  },
  {
    name: 'blocker-harmed-by-each',
    rule: 'PIPE-07',
    mistake: 'a blocker takes damage for each zombie in the pipe',
    cure: 'Deal it once an update.',
    patches: [patch(PIPE, 'F(pipe.damage * board.delta)', 'F(pipe.held.length * pipe.damage * board.delta)')],
  },
  {
    name: 'piped-zombie-not-counted',
    rule: 'PIPE-08',
    mistake: "a zombie in a pipe is left out of the wave's health",
    cure: 'ZS_StuckInGround still counts.',
    patches: [
      patch(
        'battle/health.ts',
        'zombie.marker === marker',
        "zombie.marker === marker && zombie.state !== 'ZS_StuckInGround'",
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'first-wait-drawn-first',
    rule: 'PORTAL-09',
    difference: 'A portal draws the share of its first interval before that interval.',
    patches: [
      patch(
        PORTAL,
        "upTo(board.streams.global, drawInterval(board), 'PORTAL-02', 'first emission')",
        "F(upTo(board.streams.global, 1, '', '') * drawInterval(board))",
      ),
    ],
  },
  {
    name: 'shuffle-at-creation',
    rule: 'PORTAL-09',
    difference: 'A portal shuffles its queue as it is created.',
    patches: [
      patch(
        PORTAL,
        "emit(board, 'portal-created', { portal: id, family, row, column, deadline });",
        "emit(board, 'portal-created', { portal: id, family, row, column, deadline }); const queue = (board.portals.at(-1).queue = drawQueue(board, family)); emit(board, 'portal-shuffled', { portal: id, queue: [...queue] });",
      ),
    ],
  },
  {
    name: 'queue-from-the-back',
    rule: 'PORTAL-10',
    difference: 'A portal emits from the back of its queue, strictly after its deadline.',
    patches: [
      patch(PORTAL, 'portal.queue.shift()', 'portal.queue.pop()'),
      patch(PORTAL, 'board.time < portal.deadline', 'board.time <= portal.deadline'),
    ],
  },
  {
    name: 'high-draw-gives-upper-child',
    rule: 'PORTAL-10',
    difference: "High draws give a portal's child the upper level.",
    patches: [patch(PORTAL, '< F(value - lower)', '> 1 - F(value - lower)')],
  },
  {
    name: 'child-at-the-centre',
    rule: 'PORTAL-11',
    difference: "A child appears at the centre of its portal's column.",
    patches: [patch(PORTAL, 'columnCentre(portal.column) - 20', 'columnCentre(portal.column)')],
  },
  {
    name: 'only-smoking-holes-restart',
    rule: 'SMOKE-08',
    difference: 'A hole that is not smoking ignores a clearing, and a hole keeps its gathered time.',
    patches: [
      patch(
        SMOKE,
        'for (const hole of board.holes)',
        "for (const hole of board.holes.filter(({ phase }) => phase === 'active'))",
      ),
      patch(SMOKE, 'hole.accumulated = 0;', ''),
    ],
  },
  {
    name: 'smoke-gathers-at-once',
    rule: 'SMOKE-09',
    difference: 'Smoke gathers time in the update that activates it.',
    patches: [patch(SMOKE, 'hole.accumulated = 0;', 'hole.accumulated = board.delta;')],
  },
  {
    name: 'top-plant-hit',
    rule: 'SMOKE-10',
    difference: 'Of stacked plants, the last listed is hit.',
    patches: [patch(SMOKE, 'plants.findIndex(', 'plants.findLastIndex(')],
  },
  {
    name: 'blocker-delays-entrants',
    rule: 'PIPE-09',
    difference: 'A blocker delays the zombies that enter while it stands, and not those already inside.',
    patches: [
      patch(
        PIPE,
        'Math.abs(pipe.entryColumn - pipe.exitColumn)',
        'Math.abs(pipe.entryColumn - pipe.exitColumn) + BLOCK_TIME * pipe.blockers.length',
      ),
      patch(PIPE, 'of pipe.held.filter(isUnderway)', 'of []'),
    ],
  },
  {
    name: 'pipe-ends-off-centre',
    rule: 'PIPE-10',
    difference: "A pipe's ends lie 10 to the right of their columns' centres.",
    patches: [patch(PIPE, 'columnCentre(column)', 'columnCentre(column) + 10')],
  },
  {
    name: 'pipe-lets-go-at-once',
    rule: 'PIPE-11',
    difference: 'A pipe drops a zombie as soon as it is free.',
    patches: [patch(PIPE, 'if (!pipe.draining) return;', '')],
  },
  {
    name: 'blockers-harmed-first',
    rule: 'PIPE-12',
    difference: 'A pipe harms its blockers before it admits new zombies.',
    patches: [
      patch(PIPE, 'damageBlockers(board, pipe);', ''),
      patch(PIPE, 'dropReferences(pipe);', 'dropReferences(pipe); damageBlockers(board, pipe);'),
    ],
  },
];

import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const PORTAL = 'battle/portal.ts';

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
        "below(streams.global, 100, 'PORTAL-06', \"child's level\") < F(100 * F(value - lower))",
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
    name: 'queue-not-shuffled',
    rule: 'PORTAL-01',
    mistake: "a portal's queue is in the order of its family's list",
    cure: 'Shuffle it.',
    patches: [
      patch(
        PORTAL,
        "shuffled(streams.library, familyOf(game.catalog, family), 'PORTAL-01', 'portal queue')",
        '[...familyOf(game.catalog, family)]',
      ),
    ],
  },
];

export const alternatives: Alternative[] = [
  {
    name: 'child-at-even-odds',
    rule: 'PORTAL-10',
    difference: 'A child has either of its two levels at even odds.',
    patches: [patch(PORTAL, '< F(value - lower) ?', '< F(0.5 + 0 * value) ?')],
  },
  {
    name: 'first-wait-drawn-first',
    rule: 'PORTAL-09',
    difference: 'A portal draws the share of its first interval before that interval.',
    patches: [
      patch(
        PORTAL,
        "upTo(board.streams.global, drawInterval(board), 'PORTAL-02', 'first emission')",
        "F(upTo(board.streams.global, 1, 'PORTAL-02', 'first emission') * drawInterval(board))",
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
        "emit(board, 'portal-created', { portal: id, family, row, column, deadline }); const queue = (board.portals.at(-1)!.queue = drawQueue(board, family)); emit(board, 'portal-shuffled', { portal: id, queue: [...queue] });",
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
];

import { patch, type Alternative, type Misreading } from '../../diagnose/patch.js';

const PIPE = 'battle/pipe.ts';

export const misreadings: Misreading[] = [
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
  {
    name: 'entrance-without-cell',
    rule: 'PIPE-01',
    mistake: 'a zombie in the next column enters, if it is near enough',
    cure: "It must be in the entrance's cell too.",
    showsAt: 'inferred',
    patches: [patch(PIPE, '&& columnAt(zombie.x) === pipe.entryColumn', '')],
  },
];

export const alternatives: Alternative[] = [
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
      patch(PIPE, 'of pipe.held.filter(isUnderway)', 'of pipe.held.slice(0, 0)'),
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

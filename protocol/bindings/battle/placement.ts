import { freshBoard } from '../../../engine/battle/board.js';
import { activateCircle, announceToBoard } from '../../../engine/battle/circle.js';
import { die, dispatchRemoval } from '../../../engine/battle/death.js';
import { markCarriers } from '../../../engine/battle/drops.js';
import { thresholdOf, waveHealth } from '../../../engine/battle/health.js';
import { placeItself } from '../../../engine/battle/king.js';
import { adjustedWeights, baseWeights, pickRow, rowAssigner } from '../../../engine/battle/rows.js';
import { named, runAction } from '../../../engine/battle/spawn.js';
import { addZombie } from '../../../engine/battle/zombie.js';
import { typeOf } from '../../../engine/data/catalog.js';
import { F } from '../../../engine/float32.js';
import type { placement as schemas } from '../../schemas/battle/placement.js';
import { kindsReportedBy } from '../../events.js';
import type { Bindings } from '../binding.js';
import { distinctIds, eventsOf, play, view } from './scene.js';

export const placement: Bindings<typeof schemas> = {
  'rows.pick': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    return { rows: input.types.map((type) => pickRow(board, type)) };
  },
  'rows.weights': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    board.time = F(input.time ?? 0);
    const base = baseWeights(board, input.type);
    return { base, adjusted: adjustedWeights(board.rows.history, base) };
  },
  'rows.choose': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    board.time = F(input.time ?? 0);
    for (const { type } of input.zombies) typeOf(game.catalog, type);
    return { rows: input.zombies.map(rowAssigner(board)), history: board.rows.history };
  },
  'spawn.wave': (input, game, streams) => {
    const { marker = 0, zombies = [], circle, fraction } = input;
    const board = freshBoard(game, streams, input);
    for (const zombie of zombies) addZombie(board, zombie);
    if (circle) activateCircle(board, circle === 'costume');
    input.actions.forEach((action, index) => {
      runAction(board, { ...action, zombies: named(index + 1, action.zombies) }, marker);
    });
    distinctIds(board.zombies);
    const total = waveHealth(board.zombies, marker);
    return {
      zombies: board.zombies.map((zombie) =>
        view(zombie, 'id', 'type', 'x', 'y', 'row', 'state', 'removed', 'stunned'),
      ),
      total,
      ...(fraction !== undefined && { threshold: thresholdOf(total, fraction) }),
      history: board.rows.history,
      events: eventsOf(board, kindsReportedBy('spawn.wave')),
    };
  },
  'king.place': ({ type, row, x, others = [] }, game, streams) => {
    const board = freshBoard(game, streams, {});
    const older = others.map((other) => addZombie(board, other));
    const newcomer = addZombie(board, { type, row, x });
    placeItself(board, newcomer);
    return {
      rejected: eventsOf(board, ['rejected']).length > 0,
      ...view(newcomer, 'x', 'y', 'row', 'state', 'removed'),
      others: older.map((zombie) => view(zombie, 'row', 'state', 'removed')),
    };
  },
  'circle.capture': (input, game, streams) => {
    const board = freshBoard(game, streams, {});
    activateCircle(board, input.circle === 'costume');
    const zombie = addZombie(board, input.zombie);
    announceToBoard(board, zombie);
    return {
      moved: eventsOf(board, ['moved']).length > 0,
      ...view(zombie, 'x', 'y', 'row'),
      tracked: board.circle!.tracked.includes(zombie),
      stunned: zombie.stunned,
    };
  },
  'circle.run': (input, game, streams) => {
    const board = freshBoard(game, streams, input);
    for (const zombie of input.zombies ?? []) addZombie(board, zombie);
    play(board, input);
    return {
      events: eventsOf(board, kindsReportedBy('circle.run')),
      zombies: board.zombies.map((zombie) => view(zombie, 'id', 'x', 'y', 'row', 'stunned')),
    };
  },
  'food.carriers': ({ quota, types }, game, streams) => {
    const board = freshBoard(game, streams, {});
    const batch = types.map((type) => addZombie(board, { type }));
    const unused = markCarriers(board, batch, quota);
    return { carriers: batch.flatMap(({ carrier }, index) => (carrier ? [index] : [])), unused };
  },
  'loot.drop': ({ carrier, mayDrop, lootCode, moments }, game, streams) => {
    const board = freshBoard(game, streams, {});
    const zombie = addZombie(board, { type: 'mummy', carrier, mayDrop, lootCode });
    for (const moment of moments) {
      if (moment === 'death') die(board, zombie, 'script');
      else dispatchRemoval(board, zombie);
    }
    return { drops: eventsOf(board, ['dropped']).map(({ item }) => item) };
  },
};

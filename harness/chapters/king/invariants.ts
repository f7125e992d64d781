import { breach } from '../../judge/inspection.js';
import type { Review } from '../../judge/review.js';

export function reviewKings({ input, all, first, insist }: Review): void {
  if (input.gameData) return;
  const placements = new Map(all('moved').flatMap((move) => (move.cause === 'placement' ? [[move.zombie, move]] : [])));
  for (const { zombie, type } of all('created')) {
    if ((type !== 'dark_king' && type !== 'beach_fisherman') || first('rejected', zombie)) continue;
    const move = placements.get(zombie);
    const where = `zombie ${zombie}`;
    insist('KING-05', move?.x === 744, () =>
      breach(where, 'placed at X 744, or rejected', move ? `X ${move.x}` : 'neither'),
    );
    if (move && type === 'dark_king') {
      insist('KING-01', move.row !== move.fromRow, () =>
        breach(where, `any row but ${move.fromRow}`, `row ${move.row}`),
      );
    }
  }
}

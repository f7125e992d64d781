import { breach } from '../../judge/inspection.js';
import type { Review } from '../../judge/review.js';

export function reviewLoss({ input, settings, all, insist }: Review): void {
  const boundary = 200 + settings.ZombieWinPositionX + (input.shiftedBoundary ? 30 : 0);
  const [lost] = all('lost');
  const crossed = lost !== undefined && lost.x <= boundary + 0.01;
  insist('LOSS-01', crossed, () =>
    breach('the loss', `a zombie at X ${boundary} or less`, lost ? `X ${lost.x}` : 'no zombie'),
  );
}

// An adapter for pvz2-oracle. Replace planWaves with a call into your own game, then add operations.
import { serve, type Input, type Output } from 'pvz2-oracle';

/** `pvz2-oracle rules PLAN-03` explains the wave count, and so on for each rule named here. */
function planWaves({ level }: Input<'plan.waves'>): Output<'plan.waves'> {
  const count = Math.min(15, 6 + Math.floor(level / 5)); // PLAN-03
  const groups = count < 7 ? 1 : count < 12 ? 2 : 3;
  const flagSpacing = Math.ceil(count / groups); // PLAN-06
  const waves = Array.from({ length: count }, (_, index) => {
    const basePoints = 100 + (30 + 5 * level) * index; // PLAN-04
    const flag = (index + 1) % flagSpacing === 0;
    const final = index === count - 1;
    const budget = flag || final ? Math.floor(2.5 * basePoints) : basePoints; // PLAN-07, PLAN-08, PLAN-09
    return { basePoints, budget, flag, final };
  });
  return { boss: level % 5 === 0, flagSpacing, waves }; // PLAN-02
}

await serve({
  name: 'my-remake',
  version: '0.1',
  // The optional inputs that you honour, such as 'settings', 'seed' and 'tape'.
  accepts: [],
  operations: { 'plan.waves': planWaves },
});

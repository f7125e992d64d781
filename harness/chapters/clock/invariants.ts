import { spacingOf } from '../../../engine/battle/waves.js';
import type { RuleId } from '../../../engine/rule-id.js';
import { breach, inWave, type Where } from '../../judge/inspection.js';
import { endOf, inSeconds, type Review } from '../../judge/review.js';
import { idsOf, reviewSnapshot } from '../health/invariants.js';

/** One wave's time as the current one. */
interface Span {
  wave: number;
  start: number;
  /** When the next wave started or the clock finished, if either happened. */
  advance: number | undefined;
  nextIsLarge: boolean;
}

export function reviewClock(review: Review): void {
  const { input, all, insist } = review;
  const count = input.level.waves.length;
  const starts = all('wave-started');
  const [finished] = all('finished');
  const stray = starts.find(({ wave }, index) => wave !== index + 1 || wave > count);
  insist('CLOCK-07', !stray, () =>
    breach('the waves', `waves 1 to ${count}, in order`, `wave ${stray?.wave} out of turn`),
  );
  const early = finished && (starts[count - 1]?.index ?? Infinity) > finished.index;
  insist('CLOCK-07', !early, () => breach('the end of the clock', `after wave ${count} has started`, 'before that'));
  if (stray || early) return;

  [0, ...starts.map(({ time }) => time)].forEach((start, wave) => {
    const next = wave + 1;
    const nextIsLarge = next === count || (next < count && next % spacingOf(input.level) === 0);
    const span = { wave, start, advance: (starts[wave] ?? finished)?.time, nextIsLarge };
    if (wave === 0) return reviewCountdown(review, span);
    reviewSnapshot(review, wave, review.started[wave - 1]!);
    reviewInterval(review, span);
    if (!mayRequest(review)) reviewUnrequestedAdvance(review, span);
  });
}

function mayTap({ input }: Review): boolean {
  return input.script?.some(({ tap }) => tap) ?? false;
}

function mayRequest(review: Review): boolean {
  const { autoNext = false, script = [] } = review.input;
  return autoNext || mayTap(review) || script.some((entry) => entry.autoNext);
}

const advancePast = (wave: number): Where => ({ where: `the advance past wave ${wave}`, wave });

function requireAdvanceBy(review: Review, { wave, advance }: Span, latest: number, rule: RuleId): void {
  const { output, isBefore, insist } = review;
  insist(rule, !isBefore(latest, advance ?? output.time), () =>
    breach(
      advancePast(wave),
      `by ${inSeconds(latest)}`,
      advance === undefined ? `none by ${inSeconds(output.time)}` : `at ${inSeconds(advance)}`,
    ),
  );
}

function requireAdvanceFrom(
  { isBefore, insist }: Review,
  { wave, advance }: Span,
  earliest: number,
  rule: RuleId,
): void {
  if (advance === undefined) return;
  const where = advancePast(wave);
  insist(rule, !isBefore(advance, earliest), () =>
    breach(where, `at ${inSeconds(earliest)} or later`, `at ${inSeconds(advance)}`),
  );
}

function reviewCountdown(review: Review, span: Span): void {
  const { conveyor, countdown } = review.input;
  // Which of the two wins when both are given is assumed, and so is whether the four seconds apply.
  const lengths = conveyor ? [5, countdown ?? 5] : [countdown ?? 12];
  const delay = span.nextIsLarge ? review.settings.HugeWaveDelay : 0;
  requireAdvanceBy(review, span, Math.max(4, ...lengths) + delay, 'CLOCK-01');
  if (!mayTap(review)) requireAdvanceFrom(review, span, Math.min(...lengths), 'CLOCK-01');
}

function reviewInterval(review: Review, span: Span): void {
  // That the final wave has an ordinary interval is only inferred.
  const mayBeLong = span.nextIsLarge || span.wave === review.input.level.waves.length;
  requireAdvanceBy(review, span, span.start + (mayBeLong ? 35 + review.settings.HugeWaveDelay : 25), 'CLOCK-02');
}

/** With neither a tap nor an automatic request, only the health and the deadline move the clock. */
function reviewUnrequestedAdvance(review: Review, span: Span): void {
  const { all, first, settings, insist } = review;
  const { wave, start, advance } = span;
  requireAdvanceFrom(review, span, start + 4, 'CLOCK-04');
  if (span.nextIsLarge && advance !== undefined) {
    insist(
      'CLOCK-05',
      all('announced').some((event) => event.wave === wave),
      () => breach(inWave(wave), 'an announcement', 'none'),
    );
  }

  const ids = idsOf(review, review.started[wave - 1]!);
  const lastEnd = ids.reduce((latest, id) => Math.max(latest, endOf(review, id)), start + 4);
  // How soon a removed zombie stops counting is assumed.
  const allDied = ids.every((id) => first('died', id) ?? first('erased', id));
  if (allDied) requireAdvanceBy(review, span, lastEnd + settings.HugeWaveDelay, 'CLOCK-03');

  const snapshot = all('snapshot').find((event) => event.wave === wave);
  const firstHarm = ids.reduce(
    (earliest, id) => Math.min(earliest, endOf(review, id), first('harmed', id)?.time ?? Infinity),
    start + (span.nextIsLarge ? 35 : 20),
  );
  if (snapshot && snapshot.total > snapshot.threshold) requireAdvanceFrom(review, span, firstHarm, 'CLOCK-02');
}

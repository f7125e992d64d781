import type { Hello } from '../../../protocol/subject.js';
import type { Rules } from '../../judge/field.js';
import { parentOf } from '../../results/case-ids.js';
import type { CaseResult } from '../../results/schema.js';

/** For each designer, the rules that only an interpolated value can break. */
const INTERPOLATED: readonly Rules[] = [['JAM-08'], ['DINO-03'], ['MODERN-03'], ['STEAM-01', 'STEAM-02']];
const FEWEST_DESIGNERS = 3;

/**
 * A level shows an interpolation only through some designer. Where nearly all of them give impossible values, the fault
 * lies in what they share. With `interp.value` there is no need to infer it. INTERP-01
 */
export function sharedInterpolationFault({ operations }: Hello, cases: readonly CaseResult[]): CaseResult[] {
  const breaches = cases.filter(
    ({ verdict, kind, exchange }) => verdict === 'failed' && kind !== 'scenario' && exchange,
  );
  const witnesses = INTERPOLATED.flatMap((rules) => breaches.find(({ rule }) => rules.some((id) => id === rule)) ?? []);
  if (witnesses.length < FEWEST_DESIGNERS || operations.includes('interp.value')) return [];
  const title = `The interpolated values of ${witnesses.map(({ rule }) => rule).join(', ')} are all wrong`;
  return [
    { ...witnesses[0]!, id: `${parentOf(witnesses[0]!.id)}+INTERP-01`, kind: 'forced', rule: 'INTERP-01', title },
  ];
}

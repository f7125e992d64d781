import type { Readers } from '../support/scenario.js';

/** What is so or not so, by what it is about: "the level is won". */
export const FACTS: Record<string, Record<string, Readers<boolean>>> = {
  level: {
    'a Boss level': { 'plan.waves': ({ boss }) => boss },
    won: {
      'victory.checks': ({ won }) => won,
      'victory.check': ({ won }) => won,
      'battle.run': ({ outcome }) => outcome === 'victory',
    },
    lost: { 'loss.check': ({ lost }) => lost, 'battle.run': ({ outcome }) => outcome === 'loss' },
  },
  type: { 'a Gargantuar': { 'data.zombie': ({ gargantuar }) => gargantuar } },
  newcomer: { rejected: { 'king.place': ({ rejected }) => rejected } },
  zombie: { 'let in': { 'pipe.admits': ({ enters }) => enters } },
  portal: { 'an obstacle to victory': { 'portal.run': ({ blocking }) => blocking } },
  clock: { finished: { 'battle.run': ({ blockers }) => !blockers.clock } },
  board: { clear: { 'victory.check': ({ clear }) => clear } },
};

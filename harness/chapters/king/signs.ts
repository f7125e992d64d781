import { shares, sign, type Clue, type Sign } from '../../diagnose/sign.js';
import { isKing } from '../../judge/play/zombies.js';
import { arrivalsOf, type Arrival } from './arrivals.js';
import type { Rival } from './rivals.js';

function arrivalOf({ play, life }: Clue): Arrival | undefined {
  return arrivalsOf(play).find((arrival) => arrival.life === life);
}

/** Whether it took a row that only rivals of this standing hold. */
function overlooks(standing: Rival['standing']): (clue: Clue) => boolean {
  return (clue) => {
    const { rivals = [], place, life, ownRow } = arrivalOf(clue) ?? {};
    const holders = rivals.filter(({ row, isCertain }) => isCertain && row === place?.row);
    return (
      holders.length > 0 &&
      holders.every((rival) => rival.standing === standing) &&
      !(isKing(life!) && place!.row === ownRow)
    );
  };
}

export const signs: Sign[] = [
  sign('king-skips-itself', ['KING-01', 'KING-06'], (clue) => {
    const { life, place, ownRow } = arrivalOf(clue) ?? {};
    return life !== undefined && isKing(life) && ownRow !== undefined && place?.row === ownRow;
  }),
  sign('fisherman-counts-himself', ['KING-02', 'KING-06'], (clue) => {
    const { life, place, ownRow, rivals = [] } = arrivalOf(clue) ?? {};
    return life !== undefined && !isKing(life) && place?.row !== ownRow && rivals.every(({ row }) => row !== ownRow);
  }),
  sign('scan-of-the-placed', ['KING-03'], overlooks('waiting')),
  sign('scan-of-the-living', ['KING-04'], overlooks('dead')),
  shares('first-free-row', 'free-row', { 'the first free row': 1 }),
];

import { sign, type Sign } from '../../diagnose/sign.js';

export const signs: Sign[] = [sign('children-cannot-win', ['LOSS-02'], ({ life }) => life?.origin === 'portal')];

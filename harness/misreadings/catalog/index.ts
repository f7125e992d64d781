import * as foundations from './foundations.js';
import * as roster from './roster.js';
import * as strength from './strength.js';
import * as designers from './designers.js';
import * as rewards from './rewards.js';
import * as placement from './placement.js';
import * as hooks from './hooks.js';
import * as waves from './waves.js';
import * as gridItems from './grid-items.js';
import * as endings from './endings.js';

const chapters = [foundations, roster, strength, designers, rewards, placement, hooks, waves, gridItems, endings];

export const MISREADINGS = chapters.flatMap((chapter) => chapter.misreadings);
export const ALTERNATIVES = chapters.flatMap((chapter) => chapter.alternatives);

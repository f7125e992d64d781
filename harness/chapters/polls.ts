import type { Poll } from '../polls/poll.js';
import { polls as dinosaur } from './dinosaur/polls.js';
import { polls as food } from './food/polls.js';
import { polls as interpolation } from './interpolation/polls.js';
import { polls as jam } from './jam/polls.js';
import { polls as loot } from './loot/polls.js';
import { polls as modern } from './modern/polls.js';
import { polls as roster } from './roster/polls.js';
import { polls as strength } from './strength/polls.js';

/** In the order of the chapters. */
export const POLLS: readonly Poll[] = [roster, strength, food, loot, interpolation, jam, dinosaur, modern].flat();

import type { Alternative, Misreading } from '../patch.js';

export const misreadings: Misreading[] = [];

export const alternatives: Alternative[] = [];

import type { LoadPractice } from '../elements/tetris-replay/load-practice.js';

/** The build puts this in place of the viewer's `load-practice.ts`: a moderator only watches. */
export const loadPractice: LoadPractice | undefined = undefined;

import type { LoadPractice } from '../elements/tetris-replay/load-practice.js';

/** The build puts this in place of each feature that the admin page leaves out. The viewer then offers no practice. */
export const loadPractice: LoadPractice | undefined = undefined;

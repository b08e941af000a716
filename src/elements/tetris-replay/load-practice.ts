export type LoadPractice = () => Promise<typeof import('./practice.js')>;

/** The admin page is built with `admin/left-out.ts` in place of this file, and so holds no game. */
export const loadPractice: LoadPractice | undefined = () => import('./practice.js');

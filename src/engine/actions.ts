export const COMMON_ACTIONS = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'spawn',
  'spawnAuto',
  'spawnManual',
] as const;

/** A replay stores an action as its place in this list, so add new ones at the end. */
export const ACTIONS = [...COMMON_ACTIONS, 'hold', 'reflect', 'dropSix', 'rotate180'] as const;

export type Action = (typeof ACTIONS)[number];

/** Only a practice game takes these. */
export type GravitySwitch = 'gravityOn' | 'gravityOff';

/** What a replay records: an action, a switch, or the rows of an attack that arrives. */
export type Input = Action | GravitySwitch | number;

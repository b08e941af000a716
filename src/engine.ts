export {
  addGarbage,
  advance,
  createGame,
  ghost,
  nextDeadline,
  step,
  Tetromino,
  toGrid,
} from './engine/index.js';
export { ReplayError } from './replay/format.js';
export { playReplay } from './replay/play.js';

export type { Action, Bounds, Cell, Clear, GameOptions, GameState, Goal, Lock } from './engine/index.js';
export type { PresetPiece, PreviewPiece, RulesName, Shape, Spin } from './engine/index.js';
export type { Replay } from './replay/format.js';

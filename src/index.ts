export { TetrisGame } from './elements/tetris-game/register.js';
export { TetrisBoard } from './elements/tetris-board/register.js';
export { TetrisClock } from './elements/tetris-clock/register.js';
export { TetrisControls } from './elements/tetris-controls/register.js';
export { TetrisMessages } from './elements/tetris-messages/register.js';
export { TetrisPreview } from './elements/tetris-preview/register.js';
export { TetrisReplay } from './elements/tetris-replay/register.js';
export { TetrisScoreboard } from './elements/tetris-scoreboard/register.js';
export { TetrisStats } from './elements/tetris-stats/register.js';

export { gameContext } from './elements/shared/context.js';
export { GameController } from './elements/shared/game-controller.js';
export { GameService } from './game/game-service.js';
export { createHttpStore, registerStorage } from './scores/open-store.js';

export type { GameChoice, Watched } from './elements/shared/game-controller.js';
export type { Action, Clear, GameState, Goal, Lock, PresetPiece, PreviewPiece } from './engine/index.js';
export type { Replay, RulesName, Shape, Spin, Tetromino } from './engine/index.js';
export type { GameEvent, OverReason, Stats, TetrisEventMap } from './game/events.js';
export type { GameServiceOptions, TableQuery } from './game/game-service.js';
export type { Command, KeyBindings } from './game/key-bindings.js';
export type { SavedGame } from './game/run.js';
export type { PageSettings, Preferences, Settings, SettingsInput } from './game/settings.js';
export type { Phase, Preview, Result } from './game/view.js';
export type { Strings } from './i18n/strings.js';
export type { ScoreEntry } from './scores/entry.js';
export type { HttpStoreOptions } from './scores/http/http-store.js';
export type { StoreFactory } from './scores/open-store.js';
export type { ListedEntry, ScoreStore, ScoreTable, StoreStatus, TableSource } from './scores/store.js';

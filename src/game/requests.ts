import type { Action } from '../engine/index.js';
import type { PressKind } from '../input/press.js';
import type { ScoreEntry } from '../scores/model/entry.js';
import type { Imposed } from '../settings/configuration.js';
import type { Preferences, SettingsInput } from '../settings/settings.js';
import type { ErrorCode } from './events.js';
import type { Run } from './solo/run.js';

export type GameRequest =
  | PlayRequest
  | { type: 'pause' | 'stop' | 'reset' | 'close' | 'recordSoFar'; by?: 'player' }
  /** The game has left the page: it ends, or pauses under `keepAlive`, and nothing of it runs until it is put back. */
  | { type: 'remove' | 'putBack' }
  /** Another tab has gone on with this game, so it is dropped here without a result. */
  | { type: 'handOver' }
  | { type: 'act'; action: Action; by?: 'player'; kind?: PressKind }
  | { type: 'undo' | 'redo'; by?: 'player' }
  | { type: 'configure'; settings: SettingsInput }
  /** The stack and queue of the page's `fumen`, which go before its other settings. */
  | { type: 'setPosition'; position: SettingsInput }
  /** From the next game on. Undefined goes back to the page's own. */
  | { type: 'impose'; game: Imposed | undefined }
  /** A name from the player is the next game's. One from the page is the running game's too. */
  | { type: 'prefer'; preferences: Preferences; by?: 'player' }
  | { type: 'nameResult'; name: string }
  /** The player types in a result's own field. */
  | { type: 'typeName'; entry: ScoreEntry; name: string }
  /** Sends what was typed to the stores now, without waiting for the card to be left. */
  | { type: 'saveName' }
  /** Puts a Continue button for an unfinished game in the menu; null takes it away. */
  | { type: 'offer'; run: Run | null }
  | { type: 'reportError'; code: ErrorCode; message: string };

/** A request that sets play going. */
export interface PlayRequest {
  type: 'start' | 'restart' | 'continue' | 'resume';
  /** Who asked. By default it is the page's script. */
  by?: 'player' | 'autostart';
  /** Overrides whether "Ready, go" comes first. */
  countdown?: boolean;
}

import type { StringKey } from './english.js';

/** Texts that once shared a key. A page that replaces the older one still replaces both. */
export const FALLBACKS: Partial<Record<string, StringKey>> = {
  playAgain: 'restart',
  newGame: 'restart',
  done: 'ok',
  pauseButton: 'pause',
  resumeButton: 'resume',
  spawnButton: 'spawn',
  backToGame: 'back',
  savedAs: 'saved',
  logContinued: 'logStarted',
  logTime: 'logFinished',
  logStopped: 'logFinished',
  logAuto: 'logSpawn',
  logManual: 'logSpawn',
  logNoName: 'noName',
  goalClear: 'goalLines',
  tapForPiece: 'spawn',
  replayOf: 'replay',
  otherName: 'askName',
  versus: 'title',
  listFailed: 'offline',
};

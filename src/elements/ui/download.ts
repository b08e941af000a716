import type { Replay } from '../../replay/format.js';

/** Saves a replay as `tetris-NAME.json`. */
export function downloadReplay(replay: Replay | undefined, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: 'application/json' }));
  link.download = `tetris-${name}.json`;
  link.click();
  // Safari reads the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

import type { Cursor } from '../../replay/cursor.js';
import { ReplayRecorder } from '../../replay/recorder.js';
import { downloadReplay } from '../ui/download.js';

/** Saves the replay alone, also where it came inside a score entry. */
export function download({ timeline: { options, times, actions, timeMs }, last }: Cursor): void {
  const recorder = new ReplayRecorder(options);
  actions.forEach((input, index) => recorder.add(times[index]!, input));
  downloadReplay(recorder.until(timeMs), `replay-${last.score}`);
}

/** Calls back at the visitor's first click, tap, key or pad's button in the frame, before the tag hears of it. */
export function atFirstUse(used: () => void): void {
  const waiting = new AbortController();
  waiting.signal.addEventListener('abort', used);
  for (const type of ['pointerdown', 'keydown', 'gamepadconnected'])
    addEventListener(type, () => waiting.abort(), { capture: true, signal: waiting.signal });
}

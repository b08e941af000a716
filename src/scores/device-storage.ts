/** localStorage that never throws: even reading the property does in a sandboxed frame. */

/** Every key of ours starts with this. */
const PREFIX = 'tetris-elements:';

/** Our keys that start with `start`, or null where storage is blocked. */
export function storedKeys(start: string): string[] | null {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return null;
  }
}

/** The record under a key, or undefined if there is none, it is unreadable, or it has another version. */
export function readRecord(key: string, version: number): Record<string, unknown> | undefined {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + key)!) as Record<string, unknown>;
    return record.version === version ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was written. */
export function writeRecord(key: string, version: number, record: object): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version, ...record }));
    return true;
  } catch {
    return false;
  }
}

export function removeRecord(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** The characters that a record and its key take. */
export function recordSize(key: string): number {
  const text = localStorage.getItem(PREFIX + key);
  return text === null ? 0 : (PREFIX + key + text).length;
}

/** Calls back when another tab changes a key that starts with `start`. Gives the way to stop. */
export function onOtherTabWrite(start: string, changed: () => void): () => void {
  const listener = ({ key }: StorageEvent) => {
    if (key === null || key.startsWith(PREFIX + start)) changed();
  };
  globalThis.addEventListener?.('storage', listener);
  return () => globalThis.removeEventListener?.('storage', listener);
}

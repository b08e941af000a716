/** localStorage that never throws: even reading the property does in a sandboxed frame. */
import { filter, fromEvent, NEVER, type Observable } from 'rxjs';

/** Every key of ours starts with this. */
const KEY_PREFIX = 'tetris-elements:';

/** WebKit drops what another origin's frame has stored when the browser quits. Only its name gives that away. */
export function storageLasts(): boolean {
  const top = [...(globalThis.location?.ancestorOrigins ?? [])].at(-1);
  if (!top || top === location.origin) return true;
  return !navigator.userAgent.includes('AppleWebKit/') || navigator.userAgent.includes('Chrome/');
}

/** Our keys that start with `start`, or null where storage is blocked. */
export function storedKeys(start: string): string[] | null {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(KEY_PREFIX + start))
      .map((key) => key.slice(KEY_PREFIX.length));
  } catch {
    return null;
  }
}

/** A record in `sessionStorage` belongs to one tab. */
type Area = 'localStorage' | 'sessionStorage';
const storageOf = (area: Area) => (area === 'localStorage' ? localStorage : sessionStorage);

/** The record under a key, or undefined if there is none, it is unreadable, or it has another version. */
export function readRecord(
  key: string,
  version: number,
  area: Area = 'localStorage',
): Record<string, unknown> | undefined {
  try {
    const record = JSON.parse(storageOf(area).getItem(KEY_PREFIX + key)!) as Record<string, unknown>;
    return record.version === version ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was written. */
export function writeRecord(
  key: string,
  version: number,
  record: object,
  area: Area = 'localStorage',
): boolean {
  try {
    storageOf(area).setItem(KEY_PREFIX + key, JSON.stringify({ version, ...record }));
    return true;
  } catch {
    return false;
  }
}

export function removeRecord(key: string): void {
  try {
    localStorage.removeItem(KEY_PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** Gives a record another key, unless that is taken. */
export function moveRecord(from: string, to: string): void {
  try {
    if (recordSize(to)) return;
    localStorage.setItem(KEY_PREFIX + to, localStorage.getItem(KEY_PREFIX + from) ?? '');
    removeRecord(from);
  } catch {
    // In full storage it stays where it is, until the next try.
  }
}

/** The characters that a record and its key take. */
export function recordSize(key: string): number {
  const text = localStorage.getItem(KEY_PREFIX + key);
  return text === null ? 0 : (KEY_PREFIX + key + text).length;
}

/** Emits when another tab changes a key that starts with `start`. */
export function otherTabWrites(start: string): Observable<unknown> {
  if (typeof window === 'undefined') return NEVER;
  // A null key means that the whole storage was cleared.
  return fromEvent<StorageEvent>(window, 'storage').pipe(
    filter(({ key }) => key?.startsWith(KEY_PREFIX + start) ?? true),
  );
}

import { readReplay, type Timeline } from '../../replay/format.js';

const TIMEOUT_MS = 20_000;

async function fetchText(src: string): Promise<string> {
  const response = await fetch(src, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((cause: Error) => {
    const why =
      cause.name === 'TimeoutError'
        ? 'did not answer in time'
        : 'could not be reached, or refuses this page (CORS)';
    throw new Error(`${src} ${why}.`, { cause });
  });
  if (!response.ok) throw new Error(`${src} answered ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Windows tools save text as UTF-16 with a byte-order mark.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Reads a replay, its JSON text or a score entry that has one, given or at `src`. Undefined if there is none. */
export async function loadReplay(given: unknown, src: string | undefined): Promise<Timeline | undefined> {
  let replay = (await given) ?? (src ? await fetchText(src) : undefined);
  if (replay === undefined) return undefined;
  try {
    if (typeof replay === 'string') replay = JSON.parse(replay.trim()) as object;
  } catch {
    // The reader names the cause.
  }
  return readReplay((replay as { replay?: unknown } | null)?.replay ?? replay);
}

import { decodeUtf8 } from '../platform/utf8.js';
import { readReplay, refuse, type Replay, type Timeline } from '../replay/format.js';

export const TIMEOUT_MS = 20_000;

/** The longest replay, of 500,000 inputs in 12 hours, is about 1.5 MB. */
const MAX_MEGABYTES = 5;

/** Stops reading at the limit, since `src` may never end. */
async function readBody({ body }: Response): Promise<ArrayBuffer | undefined> {
  if (!body) return new ArrayBuffer(0);
  const reader = body.getReader();
  const pieces: BlobPart[] = [];
  let size = 0;
  for (let piece; (piece = (await reader.read()).value);) {
    size += piece.length;
    if (size > MAX_MEGABYTES * 1e6) return void reader.cancel();
    pieces.push(piece);
  }
  return new Blob(pieces).arrayBuffer();
}

async function fetchText(src: string): Promise<string> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const failAs = (why: string) => (cause: Error) => {
    throw new Error(`${src} ${signal.aborted ? 'did not answer in time' : why}.`, { cause });
  };
  const response = await fetch(src, { signal }).catch(
    failAs('could not be reached, or refuses this page (CORS)'),
  );
  if (!response.ok) throw new Error(`${src} answered ${response.status}.`);
  const bytes = await readBody(response).catch(failAs('broke off before its end'));
  return textOf(bytes, src);
}

/** Without bytes, there were too many. */
function textOf(bytes: ArrayBuffer | undefined, name: string): string {
  if (!bytes) throw new Error(`${name} is over ${MAX_MEGABYTES} MB, which no replay is.`);
  return decodeUtf8(bytes, `${name} is not a replay, or`);
}

/** The text of a visitor's file, by the rules for `src`. */
export async function fileText(file: File): Promise<string> {
  return textOf(file.size > MAX_MEGABYTES * 1e6 ? undefined : await file.arrayBuffer(), file.name);
}

/** Text that is not JSON stays as it is, and the reader names the cause. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value.trim()) : value;
  } catch {
    return value;
  }
}

/** Reads a replay, its JSON text or a score entry that has one, given or at `src`. Undefined if there is none. */
export async function loadReplay(given: unknown, src: string | undefined): Promise<Timeline | undefined> {
  return (await loadNamedReplay(given, src))?.timeline;
}

/** The same, with the name that an entry has, unchecked. */
export async function loadNamedReplay(
  given: unknown,
  src: string | undefined,
): Promise<{ timeline: Timeline; name: unknown } | undefined> {
  const file = (await given) ?? (src ? await fetchText(src) : undefined);
  if (file === undefined) return undefined;
  const outer = parsed(file);
  const replay = parsed((outer as { replay?: unknown } | null)?.replay ?? outer);
  const timeline = readReplay(replay);
  // Every recorded replay names its rules. Under the default ones, its inputs may make quite another game.
  if (!(replay as Replay).options.rules)
    refuse('has no options.rules. Add its rule set, such as "rules": "modern"');
  return { timeline, name: (outer as { name?: unknown }).name };
}

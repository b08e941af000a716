import type { Archive } from './archive/archive.js';
import { causeOf } from './refusal.js';

const EVERY_MS = 6 * 3_600_000;

/** Deletes expired entries now and every six hours, while requests are served. Gives a function that stops it. */
export function startRetention(archive: Archive, log: (line: string) => void): () => Promise<void> {
  let stopped = false;
  const report = (error: unknown) => log(`Old entries could not be deleted: ${causeOf(error)}`);

  async function sweep(): Promise<void> {
    let deleted = 0;
    for (const category of await archive.categories()) {
      if (stopped) break;
      await archive.expire(category).then((count) => (deleted += count), report);
    }
    if (deleted > 0) log(`Deleted the entries that --retain-days no longer covers: ${deleted}.`);
  }

  let sweeping = sweep().catch(report);
  const timer = setInterval(() => (sweeping = sweeping.then(sweep).catch(report)), EVERY_MS).unref();
  return () => {
    stopped = true;
    clearInterval(timer);
    return sweeping;
  };
}

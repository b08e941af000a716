import { messageOf } from './errors.js';

export class LoadError extends Error {
  constructor(cause: unknown) {
    super(`A part did not load: ${messageOf(cause)}`, { cause });
  }
}

export interface FeatureListener<Module> {
  loaded(module: Module): void;
  failed(message: string): void;
}

/**
 * Loads an optional feature. After a failure it tries again when the network returns. Gives the way to stop waiting.
 * It has no stream, so that `diagram.js` does without RxJS.
 */
export function loadFeature<Module>(
  load: () => Promise<Module>,
  listener: FeatureListener<Module>,
): () => void {
  const waiting = new AbortController();
  const { signal } = waiting;
  const attempt = (): void =>
    void load().then(
      (module) => signal.aborted || listener.loaded(module),
      (error) => {
        if (signal.aborted) return;
        addEventListener('online', attempt, { once: true, signal });
        listener.failed(new LoadError(error).message);
      },
    );
  attempt();
  return () => waiting.abort();
}

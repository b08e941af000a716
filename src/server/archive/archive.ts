import type { Replay } from '../../replay/format.js';
import type { ScoreEntry } from '../../scores/entry.js';

export interface StoredScore {
  /** Without its replay, as lists show it. */
  readonly entry: ScoreEntry;
  readonly replay: Replay;
  readonly keyHash: string;
  readonly fingerprint: string;
}

export interface Placement {
  readonly entry: ScoreEntry;
  /** From 1; null where the table is full of better entries, and nothing was stored. */
  readonly rank: number | null;
  readonly replaced: boolean;
}

/** Where the server keeps its tables. A change is on disk by the time its promise resolves. */
export interface Archive {
  /** The best first; on a tie the earlier date, then the earlier arrival. */
  list(category: string, limit: number): Promise<ScoreEntry[]>;
  find(id: string): Promise<StoredScore | undefined>;
  /** Applies `admit`, stores the score and cuts its table, as one step. */
  submit(score: StoredScore): Promise<Placement>;
  /** Says whether it was there. */
  remove(id: string): Promise<boolean>;
  /** Rejects unless the storage is usable. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Ban } from '../../../scores/model/moderation.js';
import type { Score, StoredScore } from '../archive.js';
import { flushFolder, writeFlushed } from './disk.js';
import { hashOf, readScoreFile, readVersioned, unlessDamaged, versioned } from './formats.js';
import type { Seal } from './seal.js';

export const ENTRY_FILE = /^[0-9a-f]{32}\.json$/;
export const MARK_FILE = /^deleted-[0-9a-f]{32}\.json$/;
export const BANS_FILE = 'bans.json';

const fileOf = (id: string) => `${hashOf(id)}.json`;

/** One for the id, which a continuation has too, and one for the replay under any id. */
const marksOf = ({ entry, fingerprint }: Score) =>
  [`id ${entry.id}`, `replay ${fingerprint}`].map((mark) => `deleted-${fileOf(mark)}`);

export function readBans(path: string): Ban[] {
  if (!existsSync(path)) return [];
  const { bans } = readVersioned<{ bans: Ban[] }>(path);
  if (!Array.isArray(bans)) throw new Error(`${path} has no list of bans.`);
  return bans;
}

/** `entries/`, which has all that a backup needs: a file for each entry, the marks of deleted ones, and the bans. */
export class ScoreFiles {
  constructor(
    private readonly root: string,
    readonly folder: string,
    private readonly seal: Seal,
  ) {}

  /** A damaged file counts as none, so that its player can send the game again. */
  read(id: string): StoredScore | undefined {
    const path = join(this.folder, fileOf(id));
    return existsSync(path) ? unlessDamaged(() => readScoreFile(path)) : undefined;
  }

  wasDeleted(score: Score): boolean {
    return marksOf(score).some((name) => existsSync(join(this.folder, name)));
  }

  bans(): Ban[] {
    return readBans(join(this.folder, BANS_FILE));
  }

  /** These three outlast a power cut once `flush` is done. */
  write(score: StoredScore): Promise<void> {
    return this.#write(fileOf(score.entry.id), score);
  }

  writeBans(bans: readonly Ban[]): Promise<void> {
    return this.#write(BANS_FILE, { bans });
  }

  async markDeleted(score: Score): Promise<void> {
    for (const name of marksOf(score)) await this.#write(name, { id: score.entry.id });
  }

  remove(ids: readonly string[]): void {
    if (ids.length === 0) return;
    this.seal.change(() => ids.forEach((id) => rmSync(join(this.folder, fileOf(id)), { force: true })));
  }

  flush(): Promise<void> {
    return flushFolder(this.folder);
  }

  /** Under a temporary name at the top, where a start finds what a crash left. Readers see a whole file or none. */
  async #write(name: string, fields: object): Promise<void> {
    const staged = join(this.root, `${name}.tmp`);
    await writeFlushed(staged, versioned(fields));
    try {
      this.seal.change(() => renameSync(staged, join(this.folder, name)));
    } catch (error) {
      rmSync(staged, { force: true });
      throw error;
    }
  }
}

import { existsSync } from 'node:fs';
import type { Score, StoredScore } from '../archive.js';
import { hashOf, readScoreFile, unlessDamaged } from './formats.js';
import { WholeFiles } from './whole-files.js';

export const ENTRY_FILE = /^[0-9a-f]{32}\.json$/;
export const MARK_FILE = /^deleted-[0-9a-f]{32}\.json$/;

const fileOf = (id: string) => `${hashOf(id)}.json`;

/** One for the id, which a continuation has too, and one for the replay under any id. */
const marksOf = ({ entry, fingerprint }: Score) =>
  [`id ${entry.id}`, `replay ${fingerprint}`].map((mark) => `deleted-${fileOf(mark)}`);

/** `entries/`: a file for each entry, and the marks of deleted ones. */
export class ScoreFiles extends WholeFiles {
  /** A damaged file counts as none, so that its player can send the game again. */
  read(id: string): StoredScore | undefined {
    const path = this.pathOf(fileOf(id));
    return existsSync(path) ? unlessDamaged(() => readScoreFile(path)) : undefined;
  }

  wasDeleted(score: Score): boolean {
    return marksOf(score).some((name) => existsSync(this.pathOf(name)));
  }

  write(score: StoredScore): Promise<void> {
    return this.writeFile(fileOf(score.entry.id), score);
  }

  async markDeleted(score: Score): Promise<void> {
    for (const name of marksOf(score)) await this.writeFile(name, { id: score.entry.id });
  }

  remove(ids: readonly string[]): void {
    this.removeFiles(ids.map(fileOf));
  }
}

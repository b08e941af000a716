import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { FILE_MODE } from './disk.js';

/** Longer than a step of the file system's clock, so that the next change gets another time. */
const CLOCK_STEP_MS = 20;

/**
 * Tells whether some folders are as this server left them, by their inodes and times of change. A restore, a copy
 * or a removal by hand alters those. Its file carries the answer over a restart, and is there only while the
 * index is whole, so a crash breaks the seal too.
 */
export class Seal {
  #left?: string;
  #isWritten: boolean;

  constructor(
    private readonly path: string,
    private readonly folders: readonly string[],
  ) {
    this.#isWritten = existsSync(path);
    if (this.#isWritten) this.#left = readFileSync(path, 'utf8');
  }

  get isIntact(): boolean {
    return this.#left === this.#stamp();
  }

  /** Makes a change of our own, which leaves the seal as it was. `change` must make it before it returns. */
  change<Result>(change: () => Result): Result {
    const wasIntact = this.isIntact;
    this.break();
    try {
      return change();
    } finally {
      if (wasIntact) this.accept();
    }
  }

  /** Takes the folders as they are now. */
  accept(): void {
    this.#left = this.#stamp();
  }

  break(): void {
    this.#left = undefined;
    if (this.#isWritten) rmSync(this.path, { force: true });
    this.#isWritten = false;
  }

  /** Call when all is on disk. */
  async write(): Promise<void> {
    if (this.#isWritten || this.#left === undefined) return;
    this.#isWritten = true;
    writeFileSync(this.path, this.#left, { mode: FILE_MODE });
    await setTimeout(CLOCK_STEP_MS);
  }

  #stamp(): string {
    return this.folders
      .map((folder) => statSync(folder, { bigint: true, throwIfNoEntry: false }))
      .map((stats) => `${stats?.ino} ${stats?.mtimeNs} ${stats?.ctimeNs}`)
      .join('\n');
  }
}

import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { flushFolder, writeFlushed } from './disk.js';
import { versioned } from './formats.js';
import type { Seal } from './seal.js';

/** A sealed folder of versioned files. Readers see a whole file or none, and a change outlasts a power cut once `flush` is done. */
export abstract class WholeFiles {
  constructor(
    private readonly root: string,
    readonly folder: string,
    private readonly seal: Seal,
  ) {}

  flush(): Promise<void> {
    return flushFolder(this.folder);
  }

  protected pathOf(name: string): string {
    return join(this.folder, name);
  }

  /** Under a temporary name at the top, where a start finds what a crash left. */
  protected async writeFile(name: string, fields: object): Promise<void> {
    const staged = join(this.root, `${name}.tmp`);
    await writeFlushed(staged, versioned(fields));
    try {
      this.seal.change(() => renameSync(staged, this.pathOf(name)));
    } catch (error) {
      rmSync(staged, { force: true });
      throw error;
    }
  }

  protected removeFiles(names: readonly string[]): void {
    if (names.length > 0)
      this.seal.change(() => names.forEach((name) => rmSync(this.pathOf(name), { force: true })));
  }
}

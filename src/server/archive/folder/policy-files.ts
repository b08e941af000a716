import { existsSync, readdirSync } from 'node:fs';
import type { Ban } from '../../../scores/model/moderation.js';
import { Bans } from '../../tables/bans.js';
import { widest, type Capacity } from '../../tables/capacity.js';
import type { Policy } from '../../tables/rankings.js';
import { hashOf, readVersioned } from './formats.js';
import { WholeFiles } from './whole-files.js';

const POLICY_FILE = /^(ban|flags)-[0-9a-f]{32}\.json$/;

/**
 * `entries/policy/`: a file for each ban, and for each set of flags that has been served. So a backup of the entries
 * has them, and copying one in takes none away.
 */
export class PolicyFiles extends WholeFiles {
  /** Throws at a damaged file, since going on without it would lift a ban or drop entries. */
  read(): Policy {
    const files = readdirSync(this.folder)
      .filter((name) => POLICY_FILE.test(name))
      .map((name) => readVersioned<{ ban: Ban; capacity: Capacity }>(this.pathOf(name)));
    const bans = files.flatMap(({ ban }) => ban ?? []).sort((a, b) => a.date.localeCompare(b.date));
    return { capacity: widest(files.flatMap(({ capacity }) => capacity ?? [])), bans: new Bans(bans) };
  }

  async record(served: Capacity): Promise<void> {
    const capacity = widest([served]);
    const name = `flags-${hashOf(JSON.stringify(capacity))}.json`;
    if (existsSync(this.pathOf(name))) return;
    await this.writeFile(name, { capacity });
    await this.flush();
  }

  writeBan(ban: Ban): Promise<void> {
    return this.writeFile(`ban-${ban.id}.json`, { ban });
  }

  removeBan(id: string): void {
    this.removeFiles([`ban-${id}.json`]);
  }
}

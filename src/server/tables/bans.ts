import type { Ban } from '../../scores/model/moderation.js';
import { playerKey } from '../../scores/model/players.js';

/** The bans of a store. It never changes: a new ban makes a new one. */
export class Bans {
  readonly #byName = new Map<string, Ban>();
  readonly #byIdentity = new Map<string, Ban>();

  constructor(readonly all: readonly Ban[] = []) {
    for (const ban of all) {
      if (ban.identity) this.#byIdentity.set(ban.identity, ban);
      if (ban.name) this.#byName.set(playerKey(ban.name), ban);
    }
  }

  /** A ban of a name also holds for a signed-in player who has that name. */
  of(name: string, identity?: string | null): Ban | undefined {
    const ban = identity ? this.#byIdentity.get(identity) : undefined;
    return ban ?? (this.#byName.size > 0 ? this.#byName.get(playerKey(name)) : undefined);
  }

  with(ban: Ban): Bans {
    return new Bans([...this.without(ban.id).all, ban]);
  }

  without(id: string): Bans {
    return new Bans(this.all.filter((ban) => ban.id !== id));
  }
}

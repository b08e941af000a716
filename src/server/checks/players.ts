import type { IncomingMessage } from 'node:http';
import { quote } from '../../engine/options.js';
import { cleanName } from '../../scores/model/entry.js';
import type { ScoreboardOptions } from '../options.js';
import { createNameFilter } from './name-filter.js';
import { refuse } from '../refusal.js';

export interface Player {
  readonly id: string;
  readonly name: string;
}

const NAME_REFUSED = 'This name is not allowed here.';

/** A fault in the site's own code is not the player's, so the widget is told to keep the result. */
async function askSite<Answer>(about: string, ask: () => Answer | Promise<Answer>): Promise<Answer> {
  try {
    return await ask();
  } catch (error) {
    refuse('unavailable', `The score server cannot check ${about} just now.`, { 'retry-after': '5' }, error);
  }
}

/** A site's id for a player, as every store can hold it. Undefined for what is none. */
export function identityOf(id: unknown): string | undefined {
  const isId = typeof id === 'string' ? /^[^\0\p{Cs}]+$/u.test(id) : Number.isFinite(id);
  return isId ? String(id) : undefined;
}

function playerOf({ id: given, name }: { id: unknown; name?: unknown }): Player {
  const id = identityOf(given);
  if (!id) throw new TypeError(`identify must give an id that is text or a number, not ${quote(given)}.`);
  return { id, name: typeof name === 'string' ? cleanName(name) : '' };
}

/** Decides who may submit, and under what name. */
export class Players {
  readonly #options: ScoreboardOptions;
  readonly #isRude: (name: string) => boolean;

  constructor(options: ScoreboardOptions) {
    this.#options = options;
    this.#isRude = options.nameFilter ? createNameFilter(options.allowNames) : () => false;
  }

  get haveSignIn(): boolean {
    return !!this.#options.identify;
  }

  /** Undefined on a site without sign-in. Throws a `Refusal` for a stranger. */
  async identify(request: Request, incoming?: IncomingMessage): Promise<Player | undefined> {
    if (!this.haveSignIn) return undefined;
    const player = await askSite('who is signed in', async () => {
      const identity = await this.#options.identify?.(request, { incoming });
      return identity && playerOf(identity);
    });
    return player || refuse('sign-in', 'Sign in to enter this table.');
  }

  /** The name to list in place of the given one. Throws a `Refusal` where the player must choose another. */
  async listedName(name: string, player: Player | undefined): Promise<string> {
    const isRude = this.#isRude(name);
    if (isRude && !player) refuse('name', NAME_REFUSED);
    const reason = await askSite('the name', () => this.#options.checkName?.(name));
    if (reason) refuse('name', typeof reason === 'string' ? reason : NAME_REFUSED);
    // An account's name cannot be corrected on the card.
    return isRude ? '' : name;
  }
}

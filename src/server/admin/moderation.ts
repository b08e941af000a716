import { tidyCategory } from '../../scores/model/category.js';
import { cleanName } from '../../scores/model/entry.js';
import {
  LONGEST_REASON,
  type Ban,
  type EntriesPage,
  type RankedEntry,
} from '../../scores/model/moderation.js';
import { playerKey } from '../../scores/model/players.js';
import { TABLE_SIZE } from '../../scores/model/ranking.js';
import type { Archive, StoredScore } from '../archive/archive.js';
import { identityOf } from '../checks/players.js';
import { ID_PATTERN } from '../checks/submission.js';
import { digest } from '../digest.js';
import { tableOf } from '../periods.js';
import { refuse } from '../refusal.js';
import type { Contest } from '../tables/contest.js';

interface TableQuery {
  readonly category?: string;
  readonly period?: string;
}

/** The id follows from the player, so a second ban of one player replaces the first, and one lifting is enough. */
function banOf({ name, identity, reason, label }: Partial<Record<keyof Ban, unknown>>): Ban {
  if ((name == null) === (identity == null)) refuse('request', 'A ban needs either a name or an identity.');
  if (reason != null && (typeof reason !== 'string' || reason.length > LONGEST_REASON))
    refuse('request', `The reason must be text of up to ${LONGEST_REASON} characters.`);
  const told = reason?.replace(/[\p{Cc}\p{Cs}]+/gu, ' ').trim();
  const rest = { ...(told && { reason: told }), date: new Date().toISOString() };
  const idOf = (player: string) => digest(player).slice(0, 32);

  if (identity != null) {
    const text = identityOf(identity) ?? refuse('request', 'The identity must be text or a number.');
    const knownAs = typeof label === 'string' && cleanName(label);
    return { id: idOf(`identity ${text}`), identity: text, ...(knownAs && { label: knownAs }), ...rest };
  }
  const cleaned = typeof name === 'string' ? cleanName(name) : '';
  if (!playerKey(cleaned)) refuse('request', 'The name must be text, and not blank.');
  return { id: idOf(`name ${playerKey(cleaned)}`), name: cleaned, ...rest };
}

/** Without accents too, since a moderator may not be able to type them. */
const searchKey = (text: string) => playerKey(text).normalize('NFD').replace(/\p{M}/gu, '');

/** What the admin can do, by the routes or from code. Bad input gets a `Refusal`. */
export class Moderation {
  constructor(
    private readonly archive: Archive,
    private readonly contest: Contest,
  ) {}

  categories(): Promise<string[]> {
    return this.archive.categories();
  }

  async entries(query: TableQuery = {}): Promise<RankedEntry[]> {
    const { category, period, hasExpired } = this.#tableOf(query);
    return hasExpired ? [] : this.archive.read(category, (table) => table.ranked(period));
  }

  /** `name` is part of a name in any spelling, or of an identity. */
  async search(query: TableQuery, name: string, offset: number): Promise<EntriesPage> {
    const { category } = this.#tableOf(query);
    const key = searchKey(name);
    const matches = (entry: RankedEntry) =>
      !key || [entry.name, entry.identity ?? ''].some((text) => searchKey(text).includes(key));
    const found = (await this.entries(query)).filter(matches);
    const periods = await this.archive.read(category, (table) => table.periods());
    return {
      entries: found.slice(offset, offset + TABLE_SIZE),
      total: found.length,
      periods: periods.filter((period) => !this.contest.hasExpired(category, period)),
    };
  }

  async find(id: string): Promise<StoredScore | undefined> {
    return ID_PATTERN.test(id) ? this.archive.find(id) : undefined;
  }

  async remove(id: string): Promise<boolean> {
    return typeof id === 'string' && ID_PATTERN.test(id) && this.archive.remove(id);
  }

  async bans(): Promise<readonly Ban[]> {
    return (await this.archive.bans()).all;
  }

  async ban(request: object = {}): Promise<Ban> {
    const ban = banOf(request);
    await this.archive.ban(ban);
    return { ...ban };
  }

  async unban(id: string): Promise<boolean> {
    return typeof id === 'string' && ID_PATTERN.test(id) && this.archive.unban(id);
  }

  #tableOf({ category, period }: TableQuery) {
    return tableOf(
      { category: category ? tidyCategory(category) : undefined, period },
      this.contest,
      new Date(),
    );
  }
}

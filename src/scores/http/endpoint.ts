import type { Replay } from '../../replay/format.js';
import type { ScoreEntry } from '../entry.js';
import { TABLE_SIZE } from '../ranking.js';
import { isOlder } from './outbox.js';
import { request, type Answer, type HttpStoreOptions } from './request.js';
import { fieldsOf, readScoreList } from './score-list.js';

/** Without a fault, the result has arrived. */
export interface Delivery extends Answer {
  /** Sending it again would not help. */
  readonly refused?: boolean;
}

export const READ_ONLY = 'This table is read-only.';

const isRefusal = ({ status }: Answer) => status >= 400 && status < 500 && status !== 408 && status !== 429;

/** Speaks the protocol to one URL. */
export class Endpoint {
  readonly #url: string;
  readonly #options: HttpStoreOptions;

  constructor(url: string, options: HttpStoreOptions) {
    this.#url = url;
    this.#options = options;
  }

  /** The entries, or why there are none. */
  async list(category: string, limit: number, signal?: AbortSignal): Promise<ScoreEntry[] | string> {
    const url = new URL(this.#url);
    // Appended as text, which leaves the page's own query exactly as it is. A data: or blob: URL takes none.
    if (url.host) url.search += `${url.search && '&'}category=${encodeURIComponent(category)}&limit=${limit}`;
    const { fault, notJson, json } = await request(url, this.#options, { signal });
    return (
      fault ?? notJson ?? readScoreList(json, category) ?? 'The answer is not a list of names and scores.'
    );
  }

  async replay(id: string): Promise<Replay | undefined> {
    const { status, fault, json } = await request(this.#urlOf(id), this.#options);
    if (fault && status !== 404) throw new Error(fault);
    return (fieldsOf(json).replay ?? undefined) as Replay | undefined;
  }

  async deliver(entry: ScoreEntry, key: string): Promise<Delivery> {
    const body = JSON.stringify({ ...entry, key });
    const answer = await request(this.#url, this.#options, { method: 'POST', body });
    const { status } = answer;

    // File servers turn a POST down with 404, 405 or 501, or ignore it and answer with the file.
    const echo = readScoreList(answer.json, entry.category);
    const ignored = echo?.every(({ name, score }) => name !== entry.name || score !== entry.score);
    if (ignored || [404, 405, 501].includes(status)) return { status, fault: READ_ONLY, refused: true };

    // A generic REST collection answers so to an id that it has already.
    if (status === 409 || status === 500) {
      const list = await this.list(entry.category, TABLE_SIZE);
      if (typeof list === 'string') return answer;
      const listed = list.find(({ id }) => id === entry.id);
      if (listed) {
        if (isOlder(entry, listed) || (!isOlder(listed, entry) && listed.name === entry.name))
          return { status };
        const replaced = await request(this.#urlOf(entry.id), this.#options, { method: 'PUT', body });
        if (!isRefusal(replaced)) return replaced;
      }
    }
    return { ...answer, refused: isRefusal(answer) };
  }

  #urlOf(id: string): URL {
    const url = new URL(this.#url);
    url.pathname = url.pathname.replace(/\/?$/, `/${encodeURIComponent(id)}`);
    return url;
  }
}

import { warn } from '../../platform/errors.js';
import type { Replay } from '../../replay/format.js';
import type { ScoreEntry } from '../model/entry.js';
import { readPeriod } from '../model/period.js';
import { rank, TABLE_SIZE } from '../model/ranking.js';
import { isOutdone } from '../model/results.js';
import type { Listing } from '../model/table.js';
import { READ_ONLY, type OutboxRecord } from './outbox-record.js';
import { request, type Answer, type HttpStoreOptions } from './request.js';
import { fieldsOf, readScoreList } from './score-list.js';
import { causeOf, isFromOurServer, textForOwner, verdictOf, type Verdict } from './verdict.js';

/** How a request to store a result went. */
export interface Attempt extends Pick<Answer, 'status' | 'retryAfterMs'> {
  readonly verdict: Verdict;
}

interface ListOptions {
  readonly period?: string;
  /** Entries whose ranks are wanted, wherever they stand. */
  readonly ids?: readonly string[];
  readonly signal?: AbortSignal;
}

/** Appended as text, which leaves the page's own query exactly as it is. A data: or blob: URL takes none. */
function withQuery(href: string, query: string, period = 'all'): URL {
  const url = new URL(href);
  const hasPeriod = period !== 'all' && url.searchParams.get('period') !== period;
  if (url.host) url.search = [url.search, query, hasPeriod && `period=${period}`].filter(Boolean).join('&');
  return url;
}

/** Reads `Tetris-Ranks`, where `-` is no rank. */
function ranksById(ids: readonly string[], texts: readonly string[]): Map<string, number | null> {
  const ranks = new Map<string, number | null>();
  ids.forEach((id, index) => {
    const text = texts[index]?.trim();
    if (text === '-') ranks.set(id, null);
    else if (Number(text) > 0) ranks.set(id, Number(text));
  });
  return ranks;
}

/** Speaks the protocol to one URL. */
export class Endpoint {
  readonly #options: HttpStoreOptions;
  readonly #told = new Set<string>();

  constructor(
    public url: string,
    options: HttpStoreOptions,
  ) {
    this.#options = options;
  }

  /** A list that could not be read is `offline`, and has no entries. */
  async list(
    category: string,
    limit: number,
    { period, ids = [], signal }: ListOptions = {},
  ): Promise<Listing> {
    const asked = ids.length ? `&ranks=${ids.map(encodeURIComponent).join()}` : '';
    const url = withQuery(
      this.url,
      `category=${encodeURIComponent(category)}&limit=${limit}${asked}`,
      period,
    );
    const answer = await request(url, this.#options, { signal });
    const { fault, notJson, json, headers } = answer;
    const entries = readScoreList(json, category);
    if (fault || !entries) {
      this.#tellOwner(textForOwner(answer));
      const message = fault ?? notJson ?? 'The answer is not a list of names and scores.';
      return {
        entries: [],
        status: 'offline',
        message,
        wasAnswered: answer.status !== 0,
        ...(answer.code === 'period' && { cause: 'period' }),
      };
    }
    const closed =
      headers?.get('tetris-closed') === '1' && (headers.has('tetris-today') ? 'date' : 'unranked');
    if (closed === 'unranked')
      this.#tellOwner(
        `The score server takes no results of "${category}". To rank them, add that to its categories.`,
      );
    const named = readPeriod(headers?.get('tetris-period') ?? '');
    const ranks = headers?.get('tetris-ranks')?.split(',');
    return {
      entries: rank(entries, Infinity),
      status: 'ready',
      ...(named && { period: named }),
      ...(ranks && { ranks: ranksById(ids, ranks) }),
      ...(headers?.get('tetris-replays') === 'withheld' && { withholdsReplays: true }),
      ...(headers?.get('tetris-best-per-player') === '1' && { bestPerPlayer: true }),
      ...(closed && { closed }),
    };
  }

  async replay(id: string): Promise<Replay | undefined> {
    const { status, fault, code, json } = await request(this.#urlOf(id), this.#options);
    if (fault && status !== 404) throw Object.assign(new Error(fault), { code });
    return (fieldsOf(json).replay ?? undefined) as Replay | undefined;
  }

  async deliver(record: OutboxRecord): Promise<Attempt> {
    const { entry } = record;
    let answer = await this.#post(record);
    const attempt = (verdict = verdictOf(answer, entry)): Attempt => {
      this.#tellOwner(textForOwner(answer));
      return { verdict, status: answer.status, retryAfterMs: answer.retryAfterMs };
    };
    const later = () => attempt({ state: 'queued', durable: true, reason: 'offline', message: answer.fault });

    // File servers turn a POST down with 404, 405 or 501. So does a proxy while the server behind it is away.
    const isTurnedDown = () => [404, 405, 501].includes(answer.status);
    if (isTurnedDown()) {
      if ((await this.list(entry.category, 1)).status === 'offline') return later();
      // The server may have come back between the two requests.
      answer = await this.#post(record);
    }
    // Other file servers ignore a POST, and answer with the file.
    const echo = readScoreList(answer.json, entry.category);
    const isIgnored = echo?.every(({ name, score }) => name !== entry.name || score !== entry.score);
    if (isIgnored || isTurnedDown()) return attempt({ ...READ_ONLY, status: answer.status });

    // A generic REST collection answers so to an id that it has already.
    if ((answer.status === 409 || answer.status === 500) && !isFromOurServer(answer)) {
      const list = await this.list(entry.category, TABLE_SIZE);
      if (list.status === 'offline') return later();
      const listed = list.entries.find(({ id }) => id === entry.id);
      if (listed && holds(listed, entry)) return attempt({ state: 'stored', name: listed.name });
      const replaced = listed && (await this.#send('PUT', this.#urlOf(entry.id), record));
      if (replaced && !causeOf(replaced)) answer = replaced;
    }
    return attempt();
  }

  /** A browser follows a 301 or 302 with a GET, so after a redirect the result may have to go to the new address. */
  async #post(record: OutboxRecord): Promise<Answer> {
    const { entry, period, sequence } = record;
    // Not in the body, whose fields a back end may check.
    const query = sequence > 1 ? `sequence=${sequence}` : '';
    const answer = await this.#send('POST', withQuery(this.url, query, period), record);
    const { movedTo, isHtml, fault, json } = answer;
    if (!movedTo) return answer;
    const list = readScoreList(json, entry.category);
    if (list ? list.some((row) => row.id === entry.id && holds(row, entry)) : !fault) return answer;

    // A sign-in page is no new address, and the page's headers are not for another origin.
    const { origin, pathname } = new URL(movedTo);
    const mayFollow = !isHtml && (origin === new URL(this.url).origin || !this.#options.headers);
    const again = mayFollow && (await this.#send('POST', withQuery(movedTo, query, period), record));
    if (again && !again.movedTo) return again;
    return {
      status: 302,
      fault: `The score URL redirects to ${origin}${pathname}, where the score did not arrive.`,
    };
  }

  #send(method: string, url: URL, { entry, key }: OutboxRecord): Promise<Answer> {
    return request(url, this.#options, { method, body: JSON.stringify({ ...entry, key }) });
  }

  #tellOwner(text: string | undefined): void {
    if (!text || this.#told.has(text)) return;
    this.#told.add(text);
    warn(text);
  }

  #urlOf(id: string): URL {
    const url = new URL(this.url);
    url.pathname = url.pathname.replace(/\/?$/, `/${encodeURIComponent(id)}`);
    return url;
  }
}

/** Whether a game's listed row is that result, or a later one. */
function holds(listed: ScoreEntry, entry: ScoreEntry): boolean {
  return isOutdone(entry, listed) || (!isOutdone(listed, entry) && listed.name === entry.name);
}

import { catchError, defer, map, throwError, timeout, type Observable } from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import type { ScoreEntry } from '../scores/model/entry.js';
import type { Ban, BanRequest, EntriesPage } from '../scores/model/moderation.js';

/** This script is `scores-admin/page.js`, under whatever prefix the server is mounted at. */
const SERVER = import.meta.url.replace(/scores-admin\/[^/?]*(\?.*)?$/, '');

const TIMEOUT_MS = 30_000;
const WRONG_TOKEN = 'That is not the admin token.';

export interface Table {
  readonly category: string;
  readonly period: string;
}

export interface Search extends Table {
  readonly name: string;
  readonly offset: number;
}

/** Why a request failed, in words for the moderator. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

async function failureOf(response: Response): Promise<Failure> {
  // A proxy in front of the server answers in its own way.
  const problem: unknown = await response.json().catch(() => null);
  const { code, detail } = (problem ?? {}) as { code?: string; detail?: string };
  const seconds = Number(response.headers.get('retry-after'));
  if (code === 'admin-token') return new Failure(WRONG_TOKEN, code);
  if (code === 'rate' && seconds)
    return new Failure(`Too many tries. Wait ${seconds} ${seconds === 1 ? 'second' : 'seconds'}.`, code);
  return new Failure(detail || `The server answered with error ${response.status}.`, code);
}

const asJson = <Value>(response: Response) => response.json() as Promise<Value>;

async function asFile(response: Response): Promise<File> {
  const [, name] = /filename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  return new File([await response.blob()], name ?? 'scores.csv', { type: 'text/csv' });
}

/** The admin's routes. Each stream makes its request when subscribed to, and fails only with a `Failure`. */
export class AdminApi {
  readonly #token: string;
  readonly #refused?: () => void;

  /** `refused` is called when the server does not accept the token. */
  constructor(token: string, refused?: () => void) {
    this.#token = token;
    this.#refused = refused;
  }

  tables(): Observable<string[]> {
    return this.#request('scores-admin/tables', asJson<string[]>);
  }

  entries({ category, period, name, offset }: Search): Observable<EntriesPage> {
    const query = new URLSearchParams({ category, period, name, offset: String(offset) });
    return this.#request(`scores-admin/entries?${query}`, asJson<EntriesPage>);
  }

  entry(id: string): Observable<ScoreEntry> {
    return this.#request(`scores-admin/entries/${encodeURIComponent(id)}`, asJson<ScoreEntry>);
  }

  remove(id: string): Observable<void> {
    return this.#delete(`scores/${encodeURIComponent(id)}`);
  }

  csv({ category, period }: Table): Observable<File> {
    return this.#request(`scores-admin/scores.csv?${new URLSearchParams({ category, period })}`, asFile);
  }

  bans(): Observable<Ban[]> {
    return this.#request('scores-admin/bans', asJson<Ban[]>);
  }

  ban(request: BanRequest): Observable<Ban> {
    return this.#request('scores-admin/bans', asJson<Ban>, 'POST', JSON.stringify(request));
  }

  unban(id: string): Observable<void> {
    return this.#delete(`scores-admin/bans/${encodeURIComponent(id)}`);
  }

  /** What is already gone counts as deleted: the answer to an earlier try may have been lost. */
  #delete(path: string): Observable<void> {
    return this.#request(path, async () => {}, 'DELETE').pipe(
      catchError((failure: Failure) => (failure.code === 'not-found' ? [null] : throwError(() => failure))),
      map(() => {}),
    );
  }

  #request<Value>(
    path: string,
    read: (response: Response) => Promise<Value>,
    method = 'GET',
    body?: string,
  ): Observable<Value> {
    const type = body ? { 'content-type': 'application/json' } : undefined;
    const headers = { authorization: `Bearer ${this.#token}`, ...type };
    async function selector(response: Response) {
      if (!response.ok) throw await failureOf(response);
      return read(response);
    }
    return defer(() => {
      // No header can carry it, and `fetch` would fail as if the network had.
      if (/[^ -\xff]/.test(this.#token)) throw new Failure(WRONG_TOKEN, 'admin-token');
      return fromFetch(SERVER + path, { method, headers, body, cache: 'no-store', selector });
    }).pipe(
      timeout(TIMEOUT_MS),
      catchError((error: unknown) => {
        if (!(error instanceof Failure)) throw new Failure('The server cannot be reached.');
        if (error.code === 'admin-token') this.#refused?.();
        throw error;
      }),
    );
  }
}

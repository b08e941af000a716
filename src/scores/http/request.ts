import { decodeText, fieldsOf } from './score-list.js';

export interface HttpStoreOptions {
  /** Sent with each request. A function is called for each, so that a token can change. */
  readonly headers?: Record<string, string> | (() => Record<string, string>);
  /** As in `fetch`: `include` sends cookies to another origin. */
  readonly credentials?: RequestCredentials;
}

export interface Answer {
  /** 0 where nothing answered. */
  readonly status: number;
  /** Undefined where the body is not JSON. */
  readonly json?: unknown;
  /** Why the request failed. */
  readonly fault?: string;
  /** The parser's complaint about the body. */
  readonly notJson?: string;
  readonly retryAfterMs?: number;
  readonly headers?: Headers;
  readonly isHtml?: boolean;
  /** Where a redirect led. */
  readonly movedTo?: string;
}

const TIMEOUT_MS = 10_000;
/** Browsers refuse a larger `keepalive` body. */
const KEEPALIVE_BYTES = 64_000;

async function answerOf(response: Response): Promise<Answer> {
  const { ok, status, headers } = response;
  const text = decodeText(new Uint8Array(await response.arrayBuffer()));
  let json: unknown, notJson: string | undefined;
  try {
    json = JSON.parse(text);
  } catch (error) {
    notJson = `The score list is not JSON: ${(error as Error).message}.`.replace(/\s+/g, ' ');
  }
  const isHtml = /^\s*</.test(text);
  const movedTo = response.redirected ? response.url : undefined;
  if (ok) {
    const fault = isHtml ? 'The score server answered with HTML instead of JSON.' : undefined;
    return { status, json, notJson, fault, headers, isHtml, movedTo };
  }
  const { detail, title, message, error } = fieldsOf(json);
  const reason = [detail, message, error, title].find((field): field is string => typeof field === 'string');
  const retryAfter = headers.get('retry-after') ?? '';
  return {
    status,
    isHtml,
    movedTo,
    fault: (detail && reason
      ? reason
      : `The score server answered ${status}${reason ? `: ${reason}` : '.'}`
    ).slice(0, 300),
    retryAfterMs: Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() || 0,
  };
}

/** Starts at once, so that a closing page still sends it, and never rejects. */
export async function request(
  url: URL | string,
  { headers, credentials }: HttpStoreOptions,
  { method, body, signal }: { method?: string; body?: string; signal?: AbortSignal } = {},
): Promise<Answer> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const bytes = new Blob([body ?? '']).size;
  // A long game's replay gets more time: enough for 10 kB a second.
  const timer = setTimeout(abort, TIMEOUT_MS + bytes / 10);
  signal?.addEventListener('abort', abort);
  try {
    const sent = new Headers(typeof headers === 'function' ? headers() : headers);
    if (body) sent.set('content-type', 'application/json');
    const keepalive = !!body && bytes <= KEEPALIVE_BYTES;
    const init = { method, body, credentials, keepalive, headers: sent, signal: stop.signal };
    return await answerOf(await fetch(url, { ...init, cache: 'no-cache' }));
  } catch {
    return {
      status: 0,
      fault: stop.signal.aborted
        ? 'The score server timed out.'
        : 'The score server cannot be reached: no network, or CORS does not allow this page.',
    };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** The status of each code. Clients act on the codes, and docs/protocol.md lists them. */
const STATUSES = {
  request: 400,
  'sign-in': 401,
  'admin-token': 401,
  origin: 403,
  owner: 403,
  banned: 403,
  'replay-withheld': 403,
  'not-found': 404,
  method: 405,
  outdone: 409,
  duplicate: 409,
  deleted: 410,
  'too-large': 413,
  entry: 422,
  replay: 422,
  unranked: 422,
  name: 422,
  category: 422,
  date: 422,
  period: 422,
  upgrade: 426,
  rate: 429,
  internal: 500,
  unavailable: 503,
} as const;

type Code = keyof typeof STATUSES;

const TITLES: Record<(typeof STATUSES)[Code], string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  410: 'Gone',
  413: 'Content Too Large',
  422: 'Unprocessable Content',
  426: 'Upgrade Required',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/**
 * A request that is turned down. The player reads the detail, so it names no flag, except under `category`,
 * `date`, `period` and `too-large`: there the widget has words of its own, and the detail is for the site's owner.
 */
export class Refusal extends Error {
  constructor(
    readonly code: Code,
    detail: string,
    readonly headers: Record<string, string> = {},
    /** What only the log should see. */
    cause?: unknown,
  ) {
    super(detail, { cause });
  }

  get status(): (typeof STATUSES)[Code] {
    return STATUSES[this.code];
  }

  /** As RFC 9457 has it. */
  get body(): string {
    const { status, code, message: detail } = this;
    return JSON.stringify({ title: TITLES[status], status, code, detail });
  }

  toResponse(): Response {
    const { status, body, headers } = this;
    return new Response(body, {
      status,
      headers: { 'content-type': 'application/problem+json', 'cache-control': 'no-store', ...headers },
    });
  }
}

export function refuse(...cause: ConstructorParameters<typeof Refusal>): never {
  throw new Refusal(...cause);
}

/** Whatever goes wrong in storage may pass, so the client is told to keep its result and try again. */
export function unavailable(error: unknown): never {
  if (error instanceof Refusal) throw error;
  refuse('unavailable', 'The score server cannot reach its storage just now.', { 'retry-after': '5' }, error);
}

/** An error in one line. A failed connection to a name with several addresses has only a code. */
export function causeOf(error: unknown): string {
  const { message, code } = (error ?? {}) as { message?: string; code?: string };
  return (message || code || String(error)).replace(/\s+/g, ' ');
}

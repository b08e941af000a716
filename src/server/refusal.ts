const TITLES = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  413: 'Content Too Large',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** A request that is turned down, with a cause that the player may read. */
export class Refusal extends Error {
  constructor(
    readonly status: keyof typeof TITLES,
    detail: string,
    readonly headers: Record<string, string> = {},
    /** What only the log should see. */
    cause?: unknown,
  ) {
    super(detail, { cause });
  }

  /** As RFC 9457 has it. */
  toResponse(): Response {
    const { status, message: detail, headers } = this;
    return new Response(JSON.stringify({ title: TITLES[status], status, detail }), {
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
  refuse(503, 'The score server cannot reach its storage just now.', { 'retry-after': '5' }, error);
}

/** An error in one line. A failed connection to a name with several addresses has only a code. */
export function causeOf(error: unknown): string {
  const { message, code } = (error ?? {}) as { message?: string; code?: string };
  return (message || code || String(error)).replace(/\s+/g, ' ');
}

/** A code is its version's digit, then JSON in zlib's format, which ends in a checksum, in letters and digits. */
const VERSION = '1';

/** The longest replay is about 1.5 MB. */
const MAX_BYTES = 2_000_000;
/** A slice can unpack to a thousand times its size. */
const SLICE_BYTES = 256;

/** Chat apps take `_` and `-` for markup, or trim them. So base64's two signs, and `Z`, are `Z` and a digit. */
const ESCAPED = 'Z+/';

function toLetters(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('=', '')
    .replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
}

function fromLetters(letters: string): Uint8Array<ArrayBuffer> {
  const base64 = letters.replace(/Z(.?)/g, (_, digit: string) => ESCAPED[parseInt(digit)] ?? '?');
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/** Undefined as soon as it is past the limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  let fed = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) =>
      fed < bytes.length ? stream.enqueue(bytes.slice(fed, (fed += SLICE_BYTES))) : stream.close(),
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  for (let piece; (piece = (await reader.read()).value);) {
    size += piece.length;
    if (size > MAX_BYTES) return void reader.cancel().catch(() => {});
    text += decoder.decode(piece, { stream: true });
  }
  return text;
}

export async function pack(content: object): Promise<string> {
  const packed = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream('deflate'));
  return VERSION + toLetters(new Uint8Array(await new Response(packed).arrayBuffer()));
}

export async function unpack(code: string): Promise<unknown> {
  if (/^[2-9]/.test(code))
    throw new Error(`The challenge link has version ${code[0]}; this release opens ${VERSION}.`);
  try {
    const bytes = fromLetters(code.slice(1));
    if (VERSION + toLetters(bytes) !== code) throw new Error('It is not written as a code is.');
    const text = await inflate(bytes);
    if (text !== undefined) return JSON.parse(text);
  } catch (cause) {
    throw new Error('The challenge link was cut or changed.', { cause });
  }
  throw new Error(`The challenge link unpacks to over ${MAX_BYTES / 1e6} MB, which no replay is.`);
}

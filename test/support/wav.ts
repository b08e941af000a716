const RATE = 8000;

/** A WAV file of a quiet tone, in 8-bit mono. */
export function wav(seconds: number): Uint8Array {
  const length = seconds * RATE;
  const bytes = Uint8Array.from({ length: 44 + length }, (_, at) => 128 + 20 * Math.sin(at / 3));
  const header = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  const fields = { 4: 36 + length, 16: 16, 20: 0x10001, 24: RATE, 28: RATE, 32: 0x80001, 40: length };
  for (const [at, value] of Object.entries(fields)) header.setUint32(+at, value, true);
  return bytes;
}

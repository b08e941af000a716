import { hash, timingSafeEqual } from 'node:crypto';

/** SHA-256 in hex. Keys are long and random, so they need no slow hash. */
export function digest(text: string): string {
  return hash('sha256', text);
}

export function isSameSecret(given: string, wanted: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(wanted)));
}

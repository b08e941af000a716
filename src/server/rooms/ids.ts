import { randomBytes, randomInt } from 'node:crypto';
import { CODE_CHARACTERS, CODE_LENGTH } from '../../rooms/code.js';
import type { Hello } from '../../rooms/protocol.js';
import { digest } from '../digest.js';

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join('');

/** For a socket or an instance. It is short, since nearly every entry has one. */
export const newId = (): string => randomBytes(6).toString('base64url');

export const newSalt = (): string => randomBytes(16).toString('base64url');

/** The same on every instance. One person may both play and run the big screen, so the role counts. */
export function seatOf(salt: string, { spectator, secret }: Hello, identity: string | undefined): string {
  const person = identity === undefined ? { secret } : { identity };
  return digest(JSON.stringify([salt, spectator, person])).slice(0, 16);
}

import { codeIn, linkStart } from '../address.js';

/** A link leads to its sender's page. With this it gives a seat there, whatever `spectator` and `code` say. */
const PLAY = '&play';

export interface Invitation {
  readonly code: string;
  readonly toPlay: boolean;
}

export function invitationIn(hash: string): Invitation | undefined {
  const code = codeIn(hash, 'room');
  return code === undefined ? undefined : { code, toPlay: hash.includes(code + PLAY) };
}

export function linkTo({ code, toPlay }: Invitation, address: string): string {
  return linkStart(address.replace(new RegExp(`${PLAY}$`), ''), 'room') + code + (toPlay ? PLAY : '');
}

import { codeIn, linkStart } from '../address.js';

/** A big screen's link leads to its own page, where this takes a seat in spite of `spectator`. */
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

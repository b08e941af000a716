import { AFTER_REFUSAL, type RefusalCode, type RoomRefusal } from '../../rooms/protocol.js';
import { Refusal } from '../refusal.js';

/** A message that is turned down. Only the log sees its `cause`. */
export class Refused extends Error implements RoomRefusal {
  constructor(
    readonly code: RefusalCode,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }

  /** The checks that scores share have the same codes. Any other error may pass, so the page comes back. */
  static from(error: unknown): Refused {
    if (error instanceof Refused) return error;
    if (error instanceof Refusal && error.code === 'sign-in')
      return new Refused('sign-in', 'Sign in to enter a room.');
    if (error instanceof Refusal && error.code in AFTER_REFUSAL)
      return new Refused(error.code as RefusalCode, error.message, error.cause);
    return new Refused('unavailable', 'The server cannot reach the room just now.', error);
  }
}

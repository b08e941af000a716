/** What one instance allows. docs/room-servers.md has them in a table. */

export const MOST_MESSAGE_BYTES = 4096;
/** In `RATE_MS`. A player sends 20 a second, and a burst after a stall. */
export const MOST_MESSAGES = 400;
/** In `RATE_MS` too, since every page in the room gets them. A fast player sends a fifth of that. */
export const MOST_BYTES = 100_000;
export const RATE_MS = 10_000;
/** For a hello to come, for a sign of life, and for the server's own answer. */
export const PATIENCE_MS = 10_000;
/** What may wait for a slow reader, beside its welcome. */
export const MOST_UNREAD_BYTES = 1024 * 1024;

/** An office behind one address may have several full rooms, and all its players may reconnect at once. */
export const MOST_SOCKETS_A_CLIENT = 2000;
/** In a minute. Each costs a snapshot. */
export const MOST_JOINS = 3 * MOST_SOCKETS_A_CLIENT;
export const MOST_ROOMS_A_CLIENT = 50;
export const MOST_ROOMS = 5000;
/** Different ones, in a minute. */
export const MOST_WRONG_CODES = 30;

/** How often every socket is looked at, for its silence, its rate and new bans. */
export const SWEEP_MS = 2000;

// A room's player for Node: the page's own client on a `ws` socket, with the versus bot at its keys.
//
//   const host = await roomBot(`${origin}/rooms`, { name: 'Ada' });
//   const guest = await roomBot(`${origin}/rooms`, { code: host.code, idle: true });
//   host.start();
//   await host.until(({ room }) => room.phase === 'over');
//   host.close();
//   guest.close();
import { EMPTY, filter, firstValueFrom, map, merge, Subject, switchMap, timer } from 'rxjs';
import { webSocket } from 'rxjs/webSocket';
import { WebSocket } from 'ws';
import { Turn } from '../../src/bot/turn.js';
import { monotonicScheduler } from '../../src/game/clock.js';
import { RoomClient } from '../../src/game/room/client.js';
import type { RoomView } from '../../src/game/room/view.js';
import { randomId } from '../../src/platform/random-id.js';
import { USUAL_TERMS, type Terms } from '../../src/rooms/terms.js';

export interface BotOptions {
  /** The room to join. Without it, the bot creates one with `terms`. */
  code?: string;
  terms?: Partial<Terms>;
  name?: string;
  /** 1 to 5. */
  level?: number;
  /** Makes no moves, so its pieces fall by gravity. */
  idle?: boolean;
  spectator?: boolean;
  secret?: string;
  /** Of each socket's request, such as `origin`, `cookie` or `x-forwarded-for`. */
  headers?: Record<string, string>;
}

function socketsWith(headers: BotOptions['headers']) {
  class WebSocketCtor extends WebSocket {
    constructor(url: string) {
      super(url, { headers });
    }
  }
  return (config) => webSocket({ ...config, WebSocketCtor });
}

/** Plays each piece of the client's game, whenever `isIdle` is false. */
function play(client: RoomClient, level: number, isIdle: () => boolean) {
  const moved$ = new Subject<void>();
  let current: { turn: Turn; piece: string } | undefined;
  const dueMove = () => {
    const { room, state, isPlaying, seconds } = client.view;
    if (!isPlaying || seconds < 0 || !state.piece || isIdle()) return EMPTY;
    const piece = `${room.round.startsAt}/${state.pieces}`;
    if (current?.piece !== piece) current = { turn: new Turn(state, level), piece };
    const { turn } = current;
    return turn.dueAt === Infinity ? EMPTY : timer(turn.dueAt - state.timeMs).pipe(map(() => turn));
  };
  return merge(client.view$, moved$)
    .pipe(switchMap(dueMove))
    .subscribe((turn) => {
      client.send({ type: 'act', action: turn.take(), guardMs: 0 });
      // A blocked move changes no view.
      moved$.next();
    });
}

/** Enters a room at the rooms' `url`. Rejects with the refusal's message, and its `code`. */
export async function roomBot(url: string, options: BotOptions = {}) {
  const { code, terms, name = '', level = 3, spectator = false, secret = randomId(), headers } = options;
  const client = new RoomClient(monotonicScheduler, socketsWith(headers));
  const until = (holds: (view: RoomView) => unknown) =>
    firstValueFrom(client.view$.pipe(filter((view) => !!holds(view))));

  client.send({ type: 'rename', name });
  const room = code ?? { ...USUAL_TERMS, ...terms };
  client.send({ type: 'enter', ticket: { url: url.replace(/^http/, 'ws'), secret, spectator, room } });
  await until(({ connection }) => connection !== 'joining');
  const entered = client.view;
  if (!entered.room) throw Object.assign(new Error(entered.problem.message), entered.problem);

  const bot = {
    client,
    code: entered.room.code,
    id: entered.you,
    secret,
    /** It may be changed in a round. */
    idle: options.idle ?? false,
    get view() {
      return client.view;
    },
    /** Gives the first view, from the present one on, for which that holds. */
    until,
    start: () => client.send({ type: 'start' }),
    /** Loses the round at once, by dropping each piece where it enters. */
    topOut() {
      for (let drops = 0; drops < 100 && client.view.isPlaying; drops++)
        client.send({ type: 'act', action: 'hardDrop', guardMs: 0 });
    },
    /** Gives up the seat. */
    leave: () => client.send({ type: 'leave' }),
    /** Closes the socket and keeps the seat, as a closed tab does. Either leaves no timer behind. */
    close: () => client.send({ type: 'disconnect' }),
  };
  play(client, level, () => bot.idle);
  return bot;
}

export type RoomBot = Awaited<ReturnType<typeof roomBot>>;

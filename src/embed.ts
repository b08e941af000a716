// The script of embed.html: a game that fills a frame, set by the frame's query.
import { TetrisGame } from './index.js';

const COMMANDS = ['start', 'pause', 'resume', 'continue', 'restart', 'stop', 'reset', 'close'] as const;

/** Undefined for anything but a web address, so `*` never sends events to every parent. */
function originOf(address: string): string | undefined {
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;
}

function obey(game: TetrisGame, given: unknown): void {
  const command = COMMANDS.find((name) => name === given);
  if (command === 'continue') game.service.continue();
  else if (command) game[command]();
  else game.service.reportError('action', `"${String(given)}" is not a command. Use ${COMMANDS.join(', ')}.`);
}

function talkToParent(game: TetrisGame, address: string): void {
  const origin = originOf(address);
  if (!origin) {
    const message = `origin="${address}" is not allowed. Use the parent page's origin, such as https://example.com.`;
    return game.service.reportError('attribute', message);
  }
  game.service.events$.subscribe(({ type, detail }) => parent.postMessage({ type, detail }, origin));
  addEventListener('message', ({ origin: sender, data }: MessageEvent<{ command?: unknown } | null>) => {
    if (sender === origin && data?.command !== undefined) obey(game, data.command);
  });
}

const query = new URLSearchParams(location.search);
const game = document.createElement('tetris-game');
// A browser that is too old has only the stand-in, which says so.
if (query.has('origin') && game instanceof TetrisGame) talkToParent(game, query.get('origin')!.trim());
for (const [name, value] of query) {
  if (name === 'lang') document.documentElement.lang = value;
  else if (name !== 'id' && TetrisGame.observedAttributes.includes(name)) game.setAttribute(name, value);
}
document.body.append(game);

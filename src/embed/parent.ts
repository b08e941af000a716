import type { GameEvent } from '../game/events.js';
import { reportProblem } from '../page/dom-events.js';
import { atFirstUse } from './first-use.js';
import { originOf } from './origins.js';
import { attributesOf, COMMANDS, type Commands, type Message, type Tag } from './tags.js';

/** A record, so that the compiler asks for each event. */
const EVENTS: Record<GameEvent['type'], true> = {
  'tetris-beforestart': true,
  'tetris-start': true,
  'tetris-pause': true,
  'tetris-resume': true,
  'tetris-close': true,
  'tetris-lock': true,
  'tetris-score': true,
  'tetris-level': true,
  'tetris-clear': true,
  'tetris-over': true,
  'tetris-record': true,
  'tetris-stored': true,
  'tetris-refused': true,
  'tetris-puzzle-over': true,
  'tetris-round': true,
  'tetris-match-over': true,
  'tetris-room-join': true,
  'tetris-room-change': true,
  'tetris-room-round': true,
  'tetris-room-over': true,
  'tetris-error': true,
};

function underName(detail: GameEvent['detail'], name: string): unknown {
  if (detail && 'entry' in detail) return { ...detail, entry: { ...detail.entry, name } };
  return detail && 'player' in detail ? { ...detail, player: name } : detail;
}

function postEvents(element: HTMLElement, origin: string): void {
  // A parent can run a game in a frame that nobody sees, so it hears the visitor's name only once they play.
  let tellsNames = origin === location.origin;
  atFirstUse(() => (tellsNames = true));
  for (const type of Object.keys(EVENTS) as GameEvent['type'][])
    element.addEventListener(type, ({ detail }) => {
      const told = tellsNames ? detail : underName(detail, element.getAttribute('player') ?? '');
      parent.postMessage({ type, detail: told }, origin);
    });
}

function obey(tag: Tag, element: HTMLElement, message: Message): void {
  const commands = COMMANDS[tag] as Commands<HTMLElement>;
  const names = Object.keys(commands);
  const command = names.find((name) => name === message.command);
  if (command) return commands[command]!(element, message);
  const advice = names.length ? `Use ${names.join(', ')}` : `A ${tag} takes none`;
  reportProblem(element, 'action', `"${String(message.command)}" is not a command. ${advice}.`);
}

/** Listens from now on. Give the function that it returns the element, in the task that adds it to the page. */
export function talkToParent(tag: Tag, address: string | null): (element: HTMLElement) => void {
  // A shared link keeps the query, and opens this page by itself.
  if (address === null || parent === window) return () => {};
  const origin = originOf(address.trim());
  if (!origin) {
    const message = `origin="${address}" is not allowed. Use the parent page's origin, such as https://example.com.`;
    return (element) => reportProblem(element, 'attribute', message);
  }
  let arrive: (element: HTMLElement) => void;
  const arrival = new Promise<HTMLElement>((resolve) => (arrive = resolve));
  addEventListener('message', ({ origin: sender, data }: MessageEvent<Message | null>) => {
    if (sender === origin && data?.command !== undefined)
      void arrival.then((element) => obey(tag, element, data));
  });
  return (element) => {
    postEvents(element, origin);
    if (attributesOf(element).length) arrive(element);
  };
}

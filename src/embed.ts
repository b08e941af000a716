// The script of embed.html: one tag that fits a frame, set by the frame's query.
// Anyone can write that query, so it loads nothing from another origin, and hands none what the device remembers.
import { setAttributes } from './embed/attributes.js';
import { keepFitted } from './embed/fit.js';
import { setLook } from './embed/look.js';
import { isElsewhere } from './embed/origins.js';
import { talkToParent } from './embed/parent.js';
import { readQuery } from './embed/query.js';
import { guardName } from './embed/room.js';
import { TAG, type Tag } from './embed/tags.js';
import { messageOf, warn } from './platform/errors.js';

function showMessage(message: string): void {
  warn(message);
  document.body.append(Object.assign(document.createElement('p'), { textContent: message, lang: 'en' }));
}

async function create(tag: Tag, remembers: boolean): Promise<HTMLElement> {
  if (tag === 'diagram') return import('./diagram.js').then(() => document.createElement('tetris-diagram'));
  const { GameService, TetrisRoom, TetrisScoreboard } = await import('./index.js');
  const element = document.createElement(`tetris-${tag}`);
  // A scoreboard has no `remember`. It goes by its game's.
  if (!remembers && element instanceof TetrisScoreboard)
    element.service = new GameService({ remember: false });
  if (element instanceof TetrisRoom) guardName(element.service, remembers);
  return element;
}

async function show(tag: Tag, query: URLSearchParams): Promise<void> {
  const remembers = !query.getAll(tag === 'room' ? 'server' : 'storage').some(isElsewhere);
  // Before any waiting, since the frame's `load` event does not wait for an `import()`.
  const connect = talkToParent(tag, query.get('origin'));
  const element = await create(tag, remembers);
  connect(element);
  setAttributes(element, setLook(element, query));
  if (!remembers && tag === 'game') element.setAttribute('remember', 'off');
  document.body.append(element);
  if (tag === 'diagram' || tag === 'puzzle') keepFitted(element);
}

const query = readQuery(location);
const tag = TAG.read(
  query
    .get('tag')
    ?.replace(/tetris-|[<>]/gi, '')
    .trim() || TAG.usual,
);
if (tag) show(tag, query).catch((error) => showMessage(`The frame could not load: ${messageOf(error)}`));
else showMessage(`There is no tag "${query.get('tag')}". Use ${TAG.allowed}.`);

// A new address that differs only after a `#` does not load by itself.
addEventListener('hashchange', () => String(readQuery(location)) !== String(query) && location.reload());

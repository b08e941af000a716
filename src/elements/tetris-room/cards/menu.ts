import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { onEnter } from '../../../input/key-owners.js';
import { button } from '../../ui/buttons.js';
import { mainRow, title } from '../../ui/card.js';
import type { RoomController } from '../controller.js';
import { renderFullscreen, renderOwnName, renderProblem, type Card } from './pieces.js';

/** The view has the cause, and the card shows it. */
const attempt = (entering: Promise<unknown>) => void entering.catch(() => {});

function codeField({ cards, view, words }: RoomController, join: () => void): unknown {
  const code = view.problem?.code;
  return html`<input
    class="code-field"
    part="field"
    dir="auto"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-label=${words.text('roomCode')}
    aria-invalid=${code === 'bad-code' || code === 'not-found'}
    placeholder=${words.text('roomCode')}
    .value=${live(cards.typedCode)}
    @input=${(event: Event) => cards.typeCode((event.target as HTMLInputElement).value)}
    @keydown=${onEnter(join)}
  />`;
}

export function menuCard(room: RoomController): Card {
  const { cards, admission, view, words } = room;
  const label = words.text('playTogether');
  const hasCode = !!cards.typedCode.trim();
  const wasReplaced = view.problem?.code === 'replaced';
  const create = () => attempt(admission.create());
  const join = () => attempt(admission.join(cards.typedCode));
  const comeBack = () => attempt(admission.join(admission.lastCode));
  const content = [
    title(label),
    renderProblem(room),
    wasReplaced ? button('play-here', words.text('playHere'), comeBack, { primary: !hasCode }) : nothing,
    renderOwnName(room, hasCode ? join : undefined),
    mainRow(
      button('create', words.text('createRoom'), create, { primary: !hasCode && !wasReplaced }),
      renderFullscreen(room),
    ),
    html`<div class="joining">
      ${codeField(room, join)}${button('join', words.text('join'), join, { primary: hasCode })}
    </div>`,
  ];
  return { label, content };
}

export function joiningCard({ admission, words }: RoomController): Card {
  const label = words.text('joining');
  return { label, content: [title(label), button('cancel', words.text('cancel'), () => admission.leave())] };
}

import { html } from 'lit';
import type { Cell } from '../../../engine/index.js';
import { tileClass, tilePart } from '../../../well/tiles.js';
import type { PlayRequest } from '../../../game/requests.js';
import { startRequest } from '../../../game/start-request.js';
import { isolated, type Translator } from '../../../i18n/translator.js';
import { dayOf } from '../../../scores/model/category.js';
import { button, soundButton } from '../../ui/buttons.js';
import { title } from '../../ui/card.js';
import { showSettings } from '../../ui/dialogs.js';
import { fullscreenButton } from '../../ui/fullscreen-button.js';
import { ICONS } from '../../ui/icons.js';
import { goalText, progressOf } from '../../ui/progress.js';
import type { BoardView } from '../model.js';
import { tools, type CardContext } from './card.js';
import { renderRemark } from './menu-remarks.js';

/** A T of four colours. */
const LOGO: [colour: number, cell: Cell][] = [
  [0, [0, 0]],
  [2, [1, 0]],
  [6, [2, 0]],
  [1, [1, 1]],
];

function play({ source }: CardContext, type: PlayRequest['type']) {
  return () => source.send({ type, by: 'player' });
}

function options(context: CardContext): unknown {
  const { board, fullscreen, view, source, words } = context;
  return tools(context, {
    settings: button('settings', words.text('settings'), () => showSettings(board), { icon: ICONS.settings }),
    sound: soundButton(view.settings.sound, source, words),
    fullscreen: fullscreenButton(fullscreen, words, view.settings.fullscreen),
    exit: button('exit', words.text('exit'), () => source.send({ type: 'close' })),
  });
}

/** What sets this game apart from the usual one: practice, its rule set, goal and day. */
function contestOf({ settings: { rules, category, practice }, goal }: BoardView, words: Translator): string {
  return [
    practice ? words.text('practice') : '',
    rules === 'arcade' ? '' : words.text(rules),
    goalText(goal, words),
    dayOf(category) ?? '',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function startMenu(context: CardContext): unknown {
  const { view, words } = context;
  const { unfinished, ownerName } = view;
  const progress = unfinished && progressOf(unfinished.setup.goal, unfinished, words);
  const contest = contestOf(view, words);
  const goesOn = startRequest(view) === 'continue';
  return html`
    <div>
      <slot name="menu">
        <div class="logo palette1" aria-hidden="true" dir="ltr">
          ${LOGO.map(([colour, cell]) => html`<i class=${tileClass(colour, cell)} part=${tilePart(colour)}></i>`)}
        </div>
        ${title(words.text('title'))} ${contest && html`<p class="hint contest">${contest}</p>`}
      </slot>
      ${context.challenge?.invitation(words)} ${renderRemark(context)}
    </div>
    ${
      progress &&
      button('continue', words.text('continue'), play(context, 'continue'), {
        primary: goesOn,
        detail: `${ownerName && `${isolated(ownerName)} · `}${progress.label} ${progress.value}`,
      })
    }
    ${button('new-game', words.text('newGame'), play(context, 'start'), { primary: !goesOn })}
    ${context.challenge?.ownGameButton(context.board, words)} ${options(context)}
  `;
}

export function pauseMenu(context: CardContext): unknown {
  const { practice, words } = context;
  return html`
    <slot name="paused">${title(words.text('paused'))}</slot>
    ${button('resume', words.text('resume'), play(context, 'resume'), { primary: true })}
    ${practice && [practice.gravity(words), practice.copy(words)]}
    ${button('restart', words.text('restart'), play(context, 'restart'))} ${options(context)}
  `;
}

export function closedMenu({ source, words }: CardContext): unknown {
  return button('reopen', words.text('reopen'), () => source.send({ type: 'reset' }), { primary: true });
}

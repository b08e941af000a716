import { html, nothing } from 'lit';
import type { GameState } from '../../engine/index.js';
import type { GameSource } from '../../game/source.js';
import type { Result, View } from '../../game/view.js';
import { timeText } from '../../i18n/time-text.js';
import type { Translator } from '../../i18n/translator.js';
import { onEnter } from '../../input/key-owners.js';
import { loadPart } from '../../page/load-part.js';
import { dayOf } from '../../scores/category.js';
import { replayOf } from '../../scores/open-store.js';
import { button, soundButton } from '../shared/buttons.js';
import { showReplay, showSettings, type Opener } from '../shared/dialogs.js';
import { endingTitle } from './callouts.js';

export interface MenuContext {
  board: Opener;
  source: GameSource;
  words: Translator;
}

const GOAL_TEXTS = { lines: 'goalLines', seconds: 'goalSeconds' } as const;

function title(text: string): unknown {
  return html`<p class="title" part="title">${text}</p>`;
}

function usualFooter({ board, source, words }: MenuContext): unknown {
  return html`<div class="tools">
    ${button('settings', words.text('settings'), () => showSettings(board), { icon: 'settings' })}
    ${soundButton(source, words)} ${button('exit', words.text('exit'), () => source.send({ type: 'close' }))}
  </div>`;
}

/** What sets this game apart from the usual one: its rule set, goal and day. */
function contestLines({ settings: { rules, category }, goal }: View, words: Translator): string[] {
  return [
    rules === 'arcade' ? '' : rules[0]!.toUpperCase() + rules.slice(1),
    goal.kind === 'endless' ? '' : words.text(GOAL_TEXTS[goal.kind], { count: goal.target }),
    dayOf(category) ?? '',
  ].filter(Boolean);
}

export function startMenu(context: MenuContext, unfinished: GameState | null | undefined): unknown {
  const { source, words } = context;
  return html`
    <slot name="menu">
      <div class="logo palette1" aria-hidden="true" dir="ltr">
        ${['c0', 'c2 x1', 'c6 x2', 'c1 x1 y1'].map((place) => html`<i class="tile ${place}" part="tile"></i>`)}
      </div>
      ${title(words.text('title'))}
      ${contestLines(source.view, words).map((line) => html`<p class="hint">${line}</p>`)}
    </slot>
    ${unfinished ? button('continue', words.text('continue'), () => source.send({ type: 'continue', by: 'player' }), { primary: true }) : nothing}
    ${button('restart', words.text('restart'), () => source.send({ type: 'start', by: 'player' }), { primary: !unfinished })}
    ${usualFooter(context)}
  `;
}

export function pauseMenu(context: MenuContext): unknown {
  const { source, words } = context;
  return html`
    <slot name="paused">${title(words.text('paused'))}</slot>
    ${button('resume', words.text('resume'), () => source.send({ type: 'resume', by: 'player' }), { primary: true })}
    ${button('restart', words.text('restart'), () => source.send({ type: 'restart', by: 'player' }))}
    ${usualFooter(context)}
  `;
}

export function closedMenu({ source, words }: MenuContext): unknown {
  return button('reopen', words.text('reopen'), () => source.send({ type: 'reset' }), { primary: true });
}

function saveTypedName({ board, source }: MenuContext): void {
  const name = board.shadowRoot!.querySelector<HTMLInputElement>('.naming input')?.value.trim();
  if (!name) return;
  source.send({ type: 'nameResult', name });
  if (source.view.settings.remember) source.send({ type: 'prefer', preferences: { player: name } });
}

function nameForm(context: MenuContext): unknown {
  const { board, words } = context;
  const saveAndReturn = () => {
    saveTypedName(context);
    board.focus();
  };
  const label = words.text('askName');
  // Not a form, which a sandboxed frame may forbid.
  return html`<div class="tools naming">
    <input
      part="field"
      dir="auto"
      autocomplete="off"
      aria-label=${label}
      placeholder=${label}
      @keydown=${onEnter(saveAndReturn)}
    />
    ${button('save', words.text('save'), saveAndReturn)}
  </div>`;
}

export function gameOverScreen(context: MenuContext, result: Result, listed: boolean): unknown {
  const { board, source, words } = context;
  const { entry, rank, reason } = result;
  const race = reason === 'goal' && source.view.goal.racesTo;
  const watch = () => showReplay(board, replayOf(entry, source.view.settings.storage));
  // A name that was typed but not saved still counts.
  const leave = (command: 'reset' | 'restart' | 'close') => () => {
    saveTypedName(context);
    source.send({ type: command, by: 'player' });
  };
  const download = () =>
    loadPart(source, () => import('./download.js')).subscribe(({ downloadReplay }) => downloadReplay(entry));
  return html`
    <slot name="over">${title(endingTitle(result, words))}</slot>
    <p class="result">
      <span class="label" part="label">${words.text(race ? 'time' : 'score')}</span>
      <span class="value" part="value"
        >${race ? timeText(entry.timeMs, true) : words.number(entry.score)}</span
      >
      ${rank && html`<span class="rank">${words.text('rank', { rank })}</span>`}
    </p>
    ${(rank || listed) && !entry.name ? nameForm(context) : nothing}
    ${button('ok', words.text('ok'), leave('reset'), { primary: true })}
    ${button('restart', words.text('restart'), leave('restart'))}
    <div class="tools">
      ${button('watch', words.text('watch'), watch, { icon: 'watch' })}
      ${button('download', words.text('download'), download, { icon: 'download' })}
      ${button('exit', words.text('exit'), leave('close'))}
    </div>
  `;
}

import { html, nothing } from 'lit';

import type { GameState } from '../../engine/index.js';
import type { GameService } from '../../game/game-service.js';
import type { Settings } from '../../game/settings.js';
import type { Result } from '../../game/view.js';
import { timeText } from '../../i18n/time-text.js';
import type { Translator } from '../../i18n/translator.js';
import { onEnter } from '../../input/key-owners.js';
import { whenLoaded } from '../../page/when-loaded.js';
import { button, iconButton, primaryButton, soundButton } from '../shared/buttons.js';
import { showReplay, showSettings } from '../shared/dialogs.js';
import { endingTitle } from './callouts.js';

export interface MenuContext {
  board: HTMLElement;
  service: GameService;
  words: Translator;
}

function title(text: string): unknown {
  return html`<p class="title" part="title">${text}</p>`;
}

function usualFooter({ board, service, words }: MenuContext): unknown {
  return html`<div class="tools">
    ${iconButton('settings', words.text('settings'), () => showSettings(board, service))}
    ${soundButton(service, words)} ${button(words.text('exit'), () => service.close())}
  </div>`;
}

/** What sets this game apart from the usual one: its rule set, goal and day. */
function contestLines({ rules, goal, category }: Settings, words: Translator): string[] {
  const [kind, count] = goal.split(':');
  return [
    rules === 'arcade' ? '' : rules[0]!.toUpperCase() + rules.slice(1),
    count ? words.text(kind === 'lines' ? 'goalLines' : 'goalSeconds', { count: Number(count) }) : '',
    /;seed=daily:([^;]*)/.exec(category)?.[1] ?? '',
  ].filter(Boolean);
}

export function startMenu(context: MenuContext, unfinished: GameState | null | undefined): unknown {
  const { service, words } = context;
  return html`
    <slot name="menu">
      <div class="logo palette1" aria-hidden="true" dir="ltr">
        ${['c0', 'c2 x1', 'c6 x2', 'c1 x1 y1'].map((place) => html`<i class="tile ${place}" part="tile"></i>`)}
      </div>
      ${title(words.text('title'))}
      ${contestLines(service.settings, words).map((line) => html`<p class="hint">${line}</p>`)}
    </slot>
    ${unfinished ? primaryButton(words.text('continue'), () => service.continue()) : nothing}
    ${(unfinished ? button : primaryButton)(words.text('restart'), () => service.start())}
    ${usualFooter(context)}
  `;
}

export function pauseMenu(context: MenuContext): unknown {
  const { service, words } = context;
  return html`
    <slot name="paused">${title(words.text('paused'))}</slot>
    ${primaryButton(words.text('resume'), () => service.resume())}
    ${button(words.text('restart'), () => service.restart())} ${usualFooter(context)}
  `;
}

export function closedMenu({ service, words }: MenuContext): unknown {
  return primaryButton(words.text('reopen'), () => service.reset());
}

function saveTypedName({ board, service }: MenuContext): void {
  const name = board.shadowRoot!.querySelector<HTMLInputElement>('.naming input')?.value.trim();
  if (!name) return;
  service.nameResult(name);
  if (service.settings.remember) service.prefer({ player: name });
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
    ${button(words.text('save'), saveAndReturn)}
  </div>`;
}

export function gameOverScreen(context: MenuContext, result: Result, listed: boolean): unknown {
  const { board, service, words } = context;
  const { entry, rank, reason } = result;
  const race = reason === 'goal' && service.settings.goal.startsWith('lines');
  const watch = () => showReplay(board, service, service.replayOf(entry));
  // A name that was typed but not saved still counts.
  const leave = (command: 'reset' | 'restart' | 'close') => () => {
    saveTypedName(context);
    service[command]();
  };
  const download = () =>
    whenLoaded(service, import('../../features/replay/download.js'), (file) => file.downloadReplay(entry));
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
    ${primaryButton(words.text('ok'), leave('reset'))} ${button(words.text('restart'), leave('restart'))}
    <div class="tools">
      ${iconButton('watch', words.text('watch'), watch)}
      ${iconButton('download', words.text('download'), download)}
      ${button(words.text('exit'), leave('close'))}
    </div>
  `;
}

import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { sourceOf } from '../../game/game-service.js';
import { otherThan, PLAYERS, type PlayerIndex } from '../../game/match/view.js';
import type { KeyBindings } from '../../settings/key-bindings.js';
import { button, soundButton } from '../ui/buttons.js';
import { card, mainRow, title } from '../ui/card.js';
import { showSettings } from '../ui/dialogs.js';
import { fullscreenButton } from '../ui/fullscreen-button.js';
import { ICONS } from '../ui/icons.js';
import { withNames } from '../ui/names.js';
import { PANEL_PARTS as parts } from '../ui/parts.js';
import type { MatchController } from './controller.js';
import { clashesBetween } from './keys.js';
import { nameOf, scoreOf, verdictOf } from './texts.js';
import '../tetris-controls/register.js';

const LEVELS = [1, 2, 3, 4, 5];

function levels(match: MatchController): unknown {
  const { words, nextTerms } = match;
  if (!match.offersLevels) return nothing;
  const choice = (level: number) =>
    button('level', words.text('levelUp', { level }), () => match.chooseLevel(level), {
      short: words.number(level),
      pressed: level === nextTerms.botLevel,
    });
  const label = `${words.text('bot')} · ${words.text('level')}`;
  return html`<div class="levels" role="group" aria-label=${label}>
    <span class="label" part="label">${words.text('level')}</span>${LEVELS.map(choice)}
  </div>`;
}

/** How to win, and what the meter beside each well means. */
function rules({ words }: MatchController): unknown {
  return html`<div class="rules">
    <p class="hint">${words.text('howToWin')}</p>
    <p class="hint legend">
      <span class="meter"><i></i></span>${words.text('meterHelp')}
    </p>
  </div>`;
}

function rounds(match: MatchController): unknown {
  const { view, words } = match;
  if (!view.rounds.length) return nothing;
  return html`<ol class="rounds">
    ${view.rounds.map(({ winner }, index) => {
      const round = words.text('round', { count: index + 1 });
      const watch = () => match.watch(index + 1);
      return html`<li>
        <span class="hint">${round}</span>
        <span class="name player${winner}">${withNames(verdictOf(match, winner))}</span>
        ${button('watch', `${words.text('watch')}: ${round}`, watch, { icon: ICONS.watch })}
      </li>`;
    })}
  </ol>`;
}

/** Each person's keys, and the way to their own settings. */
function players(match: MatchController): unknown {
  const { words, local, touch, host, view } = match;
  const { services } = host;
  const showsKeys = local || (view.phase === 'menu' && !touch);
  const player = (index: PlayerIndex) => {
    const name = nameOf(match, index);
    const label = local ? `${words.text('settings')}: ${name}` : words.text('settings');
    const takenAmong = (bindings: KeyBindings) =>
      clashesBetween(bindings, services[otherThan(index)].upcomingSettings.bindings);
    const openSettings = () => {
      const board = host.renderRoot.querySelectorAll('tetris-board').item(index);
      showSettings(board, local ? { name, takenAmong } : undefined);
    };
    return html`<div class="player">
      <div>
        <bdi class="name player${index}" translate="no">${name}</bdi>
        ${local ? nothing : soundButton(services[0].settings.sound, sourceOf(services[0]), words)}
        ${button('settings', label, openSettings, { icon: ICONS.settings })}
      </div>
      ${showsKeys ? html`<tetris-controls show="keys" .service=${services[index]} exportparts=${parts}></tetris-controls>` : nothing}
    </div>`;
  };
  return html`<div class="players" dir="ltr">${PLAYERS.slice(0, local ? 2 : 1).map(player)}</div>`;
}

function withFullscreen({ host, view, words, fullscreen }: MatchController, main: unknown): unknown {
  const [service] = host.services;
  const offered = service.settings.fullscreen && view.phase !== 'over';
  return mainRow(main, fullscreen && fullscreenButton(fullscreen, words, offered));
}

/** The card over both wells, in every phase but play. */
export function renderCard(match: MatchController): unknown {
  const { view, words } = match;
  if (view.phase === 'playing' || match.rerun) return nothing;
  const winner = view.result?.winner ?? null;
  const cards = {
    menu: () => [
      title(words.text('versus', { name: nameOf(match, 0), other: nameOf(match, 1) })),
      html`<b>${words.text('firstTo', { count: match.nextTerms.firstTo })}</b>`,
      withFullscreen(
        match,
        button('start', words.text('start'), () => match.send('start'), { primary: true }),
      ),
      rules(match),
      levels(match),
      players(match),
    ],
    paused: () => [
      title(words.text('paused')),
      withFullscreen(
        match,
        button('resume', words.text('resume'), () => match.send('resume'), { primary: true }),
      ),
      button('exit', words.text('exit'), () => match.exit()),
      rounds(match),
      players(match),
    ],
    over: () => [
      html`<div class="outcome player${winner}">
        ${title(verdictOf(match, winner))}
        <p class="final value" part="value" dir="ltr">${scoreOf(match)}</p>
      </div>`,
      withFullscreen(
        match,
        button('play-again', words.text('rematch'), () => match.send('start'), { primary: true }),
      ),
      button('ok', words.text('ok'), () => match.exit()),
      rounds(match),
    ],
  };
  const classes = { [`in-${view.phase}`]: true, 'after-play': view.phase === 'over' && !match.watchedRound };
  return html`<div class="cover ${classMap(classes)}" dir=${words.rightToLeft ? 'rtl' : 'ltr'}>
    ${card(cards[view.phase]())}
  </div>`;
}

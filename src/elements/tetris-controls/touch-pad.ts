import { css, html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { isRunning, type View } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameController } from '../base/game-controller.js';
import { strokes, TOUCH_ICONS } from '../ui/icons.js';
import { isPractice } from '../ui/practice.js';

/** For each thumb: the upper row, which varies with the rules, and the lower one. `spare` fills an upper row that is short. */
const THUMBS = [
  {
    upper: ['hold', 'dropSix', 'spawn', 'undo', 'redo'],
    lower: ['left', 'softDrop', 'right'],
    spare: 'softDrop',
  },
  {
    upper: ['reflect', 'rotate180', 'heights', 'pause'],
    lower: ['rotateCcw', 'rotateCw', 'hardDrop'],
    spare: 'hardDrop',
  },
] as const;

type PadView = Pick<
  View,
  'phase' | 'settings' | 'preferences' | 'piecesFall' | 'hasCards' | 'canUndo' | 'canRedo'
>;
type Thumb = (typeof THUMBS)[number];
type PadCommand = Thumb['upper' | 'lower'][number];

export const padStyles = css`
  .pad {
    display: flex;
    flex: none;
    justify-content: space-between;
  }
  .thumb {
    display: grid;
    flex: 0 1 var(--_cluster-width, max(200px, 14.28em));
    grid-template: max(46px, 3.28em) max(54px, 3.85em) / 100%;
    min-width: 0;
    container-type: inline-size;
    pointer-events: auto;
  }
  .thumb > div {
    display: flex;
  }
  /* The gaps are borders, so that no touch falls between two buttons. */
  .pad button {
    flex: 1;
    flex-direction: column;
    gap: 1px;
    padding: 0;
    border: 2px solid #0000 !important;
    background-clip: padding-box;
    color: var(--_muted);
    font-weight: 400;
    line-height: 1;
  }
  .playing,
  .playing button {
    touch-action: none;
  }
  .pad .icon {
    width: max(24px, 1.7em);
    height: max(24px, 1.7em);
    color: var(--_text);
  }
  .named .icon {
    width: max(18px, 1.28em);
    height: max(18px, 1.28em);
  }
  .pad span {
    font-size: clamp(8px, 5cqw, max(10px, 0.71em));
    word-break: keep-all;
  }
  .pad button:active {
    box-shadow: inset 0 0 0 2px var(--_accent);
  }
  @container (max-width: 129px) {
    .pad span {
      display: none;
    }
  }
`;

/** The buttons whose last touch has had its effect already. */
const pressedInPlay = new WeakSet<EventTarget>();

const isStep = (command: PadCommand) => command === 'undo' || command === 'redo';

function isDisabled(command: PadCommand, { phase, canUndo, canRedo }: PadView): boolean {
  if (isStep(command)) return !(command === 'undo' ? canUndo : canRedo);
  return command === 'pause' && !isRunning(phase);
}

function isOffered(command: PadCommand, view: PadView): boolean {
  const { settings, preferences, piecesFall } = view;
  if (isStep(command)) return isPractice(view);
  if (command === 'pause') return command in settings.bindings;
  // A puzzle narrates unasked, and has a button of its own for screen readers.
  if (command === 'heights') return settings.narration && (piecesFall || !!preferences.narration);
  return settings.actions.includes(command) && (command !== 'spawn' || settings.spawn === 'manual');
}

/** A thumb's two rows. Their buttons stretch, so there is never a hole. */
function rowsOf({ upper, lower, spare }: Thumb, view: PadView): PadCommand[][] {
  const offered = (row: readonly PadCommand[]) => row.filter((command) => isOffered(command, view));
  const above = offered(upper);
  if (above.some((command) => command !== 'pause')) return [above, offered(lower)];
  return [offered([spare, ...above]), offered(lower).filter((command) => command !== spare)];
}

/** The touch buttons. They are `named` for a new player, and whenever no game is playing. */
export function renderPad(
  game: GameController,
  view: PadView,
  words: Translator,
  firstTime: boolean,
): unknown {
  const playing = view.phase === 'playing';
  const named = firstTime || !playing;

  const renderButton = (command: PadCommand) => {
    const meaning = command === 'pause' && view.phase === 'paused' ? 'resume' : command;
    const label = words.text(meaning);
    // In play by pointer events, since a second thumb makes no click. Otherwise a touch may be a scroll.
    const press = (event: PointerEvent) => {
      pressedInPlay[playing ? 'add' : 'delete'](event.currentTarget!);
      if (playing && !event.button) game.press(`pointer${event.pointerId}`, command);
      // The press may disable the button, which then hears no release.
      if (isStep(command)) release(event);
    };
    const release = (event: PointerEvent) => game.release(`pointer${event.pointerId}`);
    // A click that no pointer made comes from a key or a screen reader.
    const click = (event: MouseEvent) => {
      if (event.detail && pressedInPlay.has(event.currentTarget!)) return;
      game.press('click', command);
      game.release('click');
    };
    return html`<button
      part="button touch-button"
      aria-label=${label}
      ?disabled=${isDisabled(command, view)}
      @pointerdown=${press}
      @pointerup=${release}
      @pointerleave=${release}
      @pointercancel=${release}
      @click=${click}
    >
      ${strokes(TOUCH_ICONS[meaning])}${named ? html`<span>${label}</span>` : nothing}
    </button>`;
  };

  // A long press must repeat, not open a menu, and a thumb that slides must start no fling.
  return THUMBS.map(
    (thumb) =>
      html`<div
        class="thumb ${classMap({ playing, named })}"
        @touchmove=${{ handleEvent: (event: Event) => playing && event.cancelable && event.preventDefault(), passive: false }}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        ${rowsOf(thumb, view).map((row) => html`<div>${row.map(renderButton)}</div>`)}
      </div>`,
  );
}

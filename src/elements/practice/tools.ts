/** The buttons of practice. A card or a panel renders them among its own, so they share its styles and parts. */
import { html, nothing } from 'lit';
import { combineLatest, skip, startWith, Subject, switchMap, map, type Observable } from 'rxjs';
import { sourceOf, type GameService } from '../../game/game-service.js';
import type { GameRequest } from '../../game/requests.js';
import { selectRecord, type View } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { hostOf } from '../../page/hosting.js';
import { button } from '../ui/buttons.js';
import { copyField } from '../ui/copy-field.js';
import { TOUCH_ICONS } from '../ui/icons.js';
import { switchButton } from '../ui/switch.js';
import { copyFumen, type Copy } from './copy.js';

type Template = (words: Translator) => unknown;

/** Templates for one moment of a game. */
export interface PracticeTools {
  /** Undo and Redo. */
  readonly steps: Template;
  /** The same as icons. */
  readonly stepIcons: Template;
  readonly gravity: Template;
  readonly copy: Template;
}

const pick = ({ canUndo, canRedo, settings }: View) => ({
  canUndo,
  canRedo,
  falls: settings.gravity === 'on',
});

/** A click must not leave Space pressing the button again. */
const keepFocus = (event: Event) => event.preventDefault();
const row = (content: unknown) => html`<div class="buttons" @mousedown=${keepFocus}>${content}</div>`;

function renderCopy({ isCopied, refused, failure }: Copy, copy: () => void, words: Translator): unknown {
  const label = words.text('copyFumen');
  const news = isCopied ? words.text('copied') : failure ? words.text(failure) : '';
  return html`${row(button('copy', isCopied ? news : label, copy))}
    <p class=${failure ? 'hint' : 'spoken'} part=${failure ? 'status' : nothing} role="status">${news}</p>
    ${refused && copyField(refused, label)}`;
}

export function practiceTools(service: GameService): Observable<PracticeTools> {
  const source = sourceOf(service);
  const send = (request: GameRequest) => {
    source.send(request);
    // A key may have pressed the button, and the next one is meant for the piece.
    if (source.view.phase === 'playing') hostOf(service).members.boards[0]?.focus({ preventScroll: true });
  };
  const copies$ = new Subject<void>();
  const outdated$ = source.view$.pipe(
    selectRecord(({ state }) => ({ options: state?.options, lock: state?.lastLock })),
    skip(1),
  );
  const copy$ = copies$.pipe(
    switchMap(() => copyFumen(source).pipe(startWith<Copy>({}))),
    // A code or a failure is on show until the stack changes.
    switchMap((copy) =>
      copy.isCopied
        ? [copy]
        : outdated$.pipe(
            map((): Copy => ({})),
            startWith(copy),
          ),
    ),
    startWith<Copy>({}),
  );
  return combineLatest(
    [source.view$.pipe(selectRecord(pick)), copy$],
    ({ canUndo, canRedo, falls }, copy) => {
      const steps = (words: Translator, hasIcons: boolean) =>
        row(
          (['undo', 'redo'] as const).map((type) =>
            button(type, words.text(type), () => send({ type, by: 'player' }), {
              disabled: !(type === 'undo' ? canUndo : canRedo),
              icon: hasIcons ? TOUCH_ICONS[type] : undefined,
            }),
          ),
        );
      const turn = () => send({ type: 'configure', settings: { gravity: falls ? 'off' : 'on' } });
      return {
        steps: (words) => steps(words, false),
        stepIcons: (words) => steps(words, true),
        gravity: (words) => row(switchButton(words.text('gravity'), falls, turn)),
        copy: (words) => renderCopy(copy, () => copies$.next(), words),
      };
    },
  );
}

import { deepActiveElement } from '../../input/key-owners.js';
import { ancestorsOf } from '../tree.js';
import type { PadButton } from '../../input/pad-reader.js';
import type { Command } from '../../settings/key-bindings.js';
import type { GameHost } from '../game-host.js';

const STEPS: Partial<Record<PadButton, number>> = { up: -1, stickUp: -1, down: 1, stickDown: 1 };
const SIDE_STEPS: Partial<Record<PadButton, number>> = { left: -1, stickLeft: -1, right: 1, stickRight: 1 };
/** A slider's whole range takes this many presses. */
const SLIDER_PRESSES = 20;

/** The controls on show under an element, in the order of the screen, with those that a page has slotted in. */
function controlsIn(element: Element): HTMLElement[] {
  // A pad cannot type.
  if (element.matches(':is(button, select, input[type]):enabled'))
    return element.checkVisibility() ? [element as HTMLElement] : [];
  const slotted = element instanceof HTMLSlotElement ? element.assignedElements({ flatten: true }) : [];
  return (slotted.length ? slotted : [...(element.shadowRoot ?? element).children]).flatMap(controlsIn);
}

function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.max(0, Math.min(control.length - 1, control.selectedIndex + step));
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.valueAsNumber += step * Math.max(Number(control.step) || 1, Number(control.max) / SLIDER_PRESSES);
  } else {
    return false;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
  return true;
}

/** After a click, a browser without `focusVisible` draws no ring around what a script focuses. */
function focusWithRing(control: HTMLElement): void {
  control.focus({ focusVisible: true } as FocusOptions);
  if (control.matches(':focus-visible')) return;
  const outline = '2px solid var(--tetris-focus, var(--_accent, currentColor))';
  const ring = control.animate({ outline: [outline, outline] }, { fill: 'forwards' });
  control.addEventListener('blur', () => ring.cancel(), { once: true });
}

/** Works the board's menu, or the dialog that it has opened. */
export function navigateMenu(
  { source, members, presses$, owner, sharing }: GameHost,
  button: PadButton,
  command: Command | undefined,
): void {
  const active = deepActiveElement();
  const dialog = ancestorsOf(active).find(
    (node): node is HTMLDialogElement => node instanceof HTMLDialogElement && members.contains(node),
  );
  // Where two people have a pad each, a dialog belongs to the one whose board opened it.
  const isOwn = members.boards.some((board) => dialog && ancestorsOf(dialog).includes(board));
  if (dialog && sharing && !isOwn) return;
  const menu = dialog ?? owner?.shadowRoot?.querySelector('[part~=menu]') ?? members.boards[0];
  const controls = menu ? controlsIn(menu) : [];
  const place = controls.findIndex((control) => control === active);
  const sideStep = SIDE_STEPS[button];
  const step = STEPS[button] ?? sideStep;

  if (sideStep && place >= 0 && adjust(active, sideStep)) return;
  if (step) {
    // With none focused, the first button is the chosen one: it is what the south button does.
    const next = controls.at((Math.max(0, place) + step) % controls.length);
    if (next) focusWithRing(next);
  } else if (button === 'south' && place >= 0) {
    controls[place]?.click();
  } else if (dialog) {
    if (button === 'east' || button === 'start') dialog.close();
  } else if (button === 'south' || button === 'start') {
    presses$.next({ down: true, control: button, intent: 'confirm' });
  } else if (command === 'undo' || command === 'redo') {
    source.send({ type: command, by: 'player' });
  } else if (button === 'east') {
    source.send({ type: 'resume', by: 'player' });
  }
}

/** Which elements keep their keys, whatever the game would like. */

const BUTTONS =
  'button,a[href],summary,input:is([type=button],[type=submit],[type=reset],[type=image],[type=checkbox]),[role=button],[role=link],[role=checkbox],[role=switch]';
const FIELDS =
  'input,textarea,select,video,audio,iframe,[role=textbox],[role=searchbox],[role=combobox],[role=spinbutton],[role=slider],[role=listbox]';

export const SCROLLING_KEYS = /^(Space|Arrow|Page|Home|End$)/;

export const isEnter = (code: string) => code === 'Enter' || code === 'NumpadEnter';

export const isShortcut = ({ metaKey, ctrlKey, altKey }: KeyboardEvent) => metaKey || ctrlKey || altKey;

/** A button or link, which keeps Enter and Space. */
export function isButton(target: unknown): boolean {
  return (target as Element | null)?.matches?.(BUTTONS) ?? false;
}

/** A field, which keeps all its keys. */
export function isField(target: unknown): boolean {
  const element = target as HTMLElement | null;
  if (!element?.matches || isButton(element)) return false;
  // Focus on what cannot take it means that it is inside a closed shadow root, where a field may hide.
  const hidesFocus = element.tabIndex < 0 && !element.hasAttribute('tabindex') && element.matches(':focus');
  return element.isContentEditable || element.matches(FIELDS) || (hidesFocus && !element.shadowRoot);
}

export function deepActiveElement(within = document): Element | null {
  let active = within.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active;
}

/** A keydown listener for one of our fields. The Enter that ends an IME composition is the IME's. */
export function onEnter(confirm: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    // Safari ends the composition first, and marks that keydown only by the code 229.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    confirm();
  };
}

// A player's choices go before the attributes. So that the preview stays what its HTML gives, each choice that is
// made inside it becomes an attribute, or is undone if the tag has none for it.
import { attributeValue, controlOf } from './form.js';

const attributeOf = (property) => property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const valueKey = ({ type }) => (type === 'checkbox' ? 'checked' : 'value');

/** The page's keys, then the player's, with each command once. */
function joinKeys(...texts) {
  const parts = texts.flatMap((text) => text.split(';').map((part) => part.trim())).filter(Boolean);
  const commandOf = (part) => part.split(':')[0];
  const isLast = (part, place) =>
    !parts
      .slice(place + 1)
      .map(commandOf)
      .includes(commandOf(part));
  return parts.filter(isLast).join('; ');
}

function followPlayer(element, service, keysName, { onChange, onUndone }) {
  const keys = controlOf(element.localName, keysName);
  /** What the form had before the player chose, for when the choice is taken back. */
  const typed = new Map();

  function adopt(control, value) {
    if (!typed.has(control)) typed.set(control, control[valueKey(control)]);
    control[valueKey(control)] = control === keys ? joinKeys(typed.get(keys), value) : value;
  }

  function follow() {
    for (const [control, value] of typed) control[valueKey(control)] = value;
    const { keysByRules, ...chosen } = service.preferences;
    for (const [name, value] of Object.entries(chosen)) {
      // A name is the visitor's own, and no setting.
      if (value === undefined || name === 'player') continue;
      const control = controlOf(element.localName, attributeOf(name));
      // Setting `spawn` takes the player's choice back, and the form must keep it all the same.
      if (name === 'spawn' && control) typed.set(control, value);
      if (control) adopt(control, value);
      else {
        service.prefer({ [name]: undefined });
        onUndone(attributeOf(name));
      }
    }
    const rebound = keysByRules?.[service.settings.rules];
    if (rebound) adopt(keys, rebound);

    for (const control of typed.keys()) {
      const value = attributeValue(control);
      if (value === element.getAttribute(control.name)) continue;
      if (value === null) element.removeAttribute(control.name);
      else element.setAttribute(control.name, value);
      onChange();
    }
  }

  // A choice for the next game does not change `settings$` during this one, but its dialog has to close.
  element.addEventListener('focusin', follow);
  const subscription = service.settings$.subscribe(follow);
  subscription.add(() => element.removeEventListener('focusin', follow));
  return subscription;
}

/** Gives a function that stops it. */
export function followSettings(element, listeners) {
  const players = {
    'tetris-game': () => ({ keys: element.service }),
    'tetris-match': () => ({ 'keys-1': element.services[0], 'keys-2': element.services[1] }),
    'tetris-room': () => ({ keys: element.service }),
  }[element.localName]?.();
  const subscriptions = Object.entries(players ?? {}).map(([keysName, service]) =>
    followPlayer(element, service, keysName, listeners),
  );
  return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
}

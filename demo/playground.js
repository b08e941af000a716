import { createListing, SCRIPT } from './listing.js';
import { FIELDS } from './playground-fields.js';

const game = document.querySelector('tetris-game');
const form = document.querySelector('form');
const gameError = document.querySelector('#game-error');

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function createControl(name, field) {
  if (Array.isArray(field)) return create('select', { name }, ...field.map((value) => new Option(value)));
  if (typeof field === 'boolean') return create('input', { name, type: 'checkbox', defaultChecked: field });
  return create('input', { name, placeholder: field, autocapitalize: 'none', spellcheck: false });
}

function createField([name, field]) {
  const control = createControl(name, field);
  const error = create('p', { id: `${name}-error`, className: 'error', role: 'alert' });
  control.id = `${name}-control`;
  control.setAttribute('aria-describedby', error.id);
  return create(
    'div',
    { className: 'field' },
    create('label', { htmlFor: control.id }, name),
    control,
    error,
  );
}

/** Null for a control that is at its default, which needs no attribute. */
function attributeValue({ type, checked, defaultChecked, selectedIndex, value }) {
  if (type !== 'checkbox') return selectedIndex === 0 || !value.trim() ? null : value;
  if (checked === defaultChecked) return null;
  return checked ? '' : 'off';
}

function showError(control, message) {
  control.ariaInvalid = message ? 'true' : null;
  control.nextElementSibling.textContent = message;
}

function apply(control) {
  const value = attributeValue(control);
  if (value === game.getAttribute(control.name)) return;
  showError(control, '');
  gameError.textContent = '';
  if (value === null) game.removeAttribute(control.name);
  else game.setAttribute(control.name, value);
  // Other rules may have enough levels for a starting level that was refused.
  const level = form.elements['start-level'];
  if (Number(level.value) === game.startLevel) showError(level, '');
}

form.prepend(
  ...Object.entries(FIELDS).map(([group, fields]) =>
    create('fieldset', {}, create('legend', {}, group), ...Object.entries(fields).map(createField)),
  ),
);
form.addEventListener('change', ({ target }) => apply(target));
// The event comes before the controls are reset.
form.addEventListener('reset', () => setTimeout(() => form.querySelectorAll('[name]').forEach(apply)));
game.addEventListener('tetris-error', ({ detail: { message } }) => {
  const control = form.elements[message.split('=')[0]];
  if (control) showError(control, message);
  else gameError.textContent = message;
});
gameError.after(createListing(() => `${SCRIPT}\n${game.outerHTML}`, game));

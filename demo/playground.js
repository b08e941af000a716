import { createListing, SCRIPT } from './listing.js';
import { FIELDS } from './playground-fields.js';

const preview = document.querySelector('#preview');
const form = document.querySelector('#attributes');
const previewError = document.querySelector('#preview-error');
const controls = () => form.querySelectorAll('[name]');
const propertyOf = ({ name }) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function createControl(name, field) {
  if (Array.isArray(field)) return create('select', { name }, ...field.map((value) => new Option(value)));
  if (typeof field === 'boolean') return create('input', { name, type: 'checkbox', defaultChecked: field });
  const { hint = field, value: defaultValue = '' } = field;
  return create('input', {
    name,
    placeholder: hint,
    defaultValue,
    autocapitalize: 'none',
    spellcheck: false,
  });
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

function apply(control, element = preview.firstChild) {
  const value = attributeValue(control);
  if (value !== element.getAttribute(control.name)) {
    showError(control, '');
    previewError.textContent = '';
    if (value === null) element.removeAttribute(control.name);
    else element.setAttribute(control.name, value);
  }
  if (element.localName !== 'tetris-game' || !element.isConnected) return;
  // What a player chose inside the game would win over the attribute.
  if (element.service.preferences[propertyOf(control)] !== undefined)
    element.service.prefer({ [propertyOf(control)]: undefined });
  // A value that was refused beside the old rules or size may fit the new ones.
  const { 'start-level': level, stack } = form.elements;
  if (Number(level.value) === element.startLevel) showError(level, '');
  if (element.stack.length > 0) showError(stack, '');
}

/** A switch that is flipped inside the game flips in the form too. */
function followSwitches(game) {
  return game.service.settings$.subscribe(() => {
    for (const control of form.querySelectorAll('[type=checkbox]')) {
      const chosen = game.service.preferences[propertyOf(control)];
      if (chosen === undefined || chosen === control.checked) continue;
      control.checked = chosen;
      apply(control);
    }
  });
}

let following;
function showTag(tag) {
  following?.unsubscribe();
  previewError.textContent = '';
  form.replaceChildren(
    ...Object.entries(FIELDS[tag]).map(([group, fields]) =>
      create('fieldset', {}, create('legend', {}, group), ...Object.entries(fields).map(createField)),
    ),
    create('button', { type: 'reset' }, 'Reset all'),
  );
  const element = document.createElement(tag);
  for (const control of controls()) apply(control, element);
  preview.replaceChildren(element);
  if (tag === 'tetris-game') following = followSwitches(element);
}

document.querySelector('#tags').addEventListener('change', ({ target }) => showTag(target.value));
form.addEventListener('change', ({ target }) => apply(target));
// The event comes before the controls are reset.
form.addEventListener('reset', () => setTimeout(() => controls().forEach((control) => apply(control))));
preview.addEventListener('tetris-error', ({ detail: { message } }) => {
  const control = form.elements[message.split('=')[0]];
  if (control) showError(control, message);
  else previewError.textContent = message;
});
showTag('tetris-game');
previewError.after(createListing(() => `${SCRIPT}\n${preview.innerHTML}`, preview));

// The form: a control for each attribute, and the tags that the controls spell.
export const form = document.querySelector('#attributes');

export const controlOf = (tag, name) => document.getElementById(`${tag}-${name}`);

export function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function createControl(field) {
  if (Array.isArray(field)) return create('select', {}, ...field.map((value) => new Option(value)));
  if (typeof field === 'boolean') return create('input', { type: 'checkbox', defaultChecked: field });
  const { hint = field, value: defaultValue = '' } = field;
  return create('input', { placeholder: hint, defaultValue, autocapitalize: 'none', spellcheck: false });
}

export function createField(tag, [name, field]) {
  const control = Object.assign(createControl(field), { name, id: `${tag}-${name}` });
  const error = create('p', { id: `${control.id}-error`, className: 'error', role: 'alert' });
  const label = create('label', { htmlFor: control.id }, name);
  control.dataset.tag = tag;
  control.setAttribute('aria-describedby', error.id);
  return create('div', { className: 'field' }, label, control, error);
}

export function showFields(groups) {
  const fieldsets = groups.map(({ legend, tag, fields }) => {
    const controls = Object.entries(fields).map((field) => createField(tag, field));
    return create('fieldset', {}, create('legend', {}, legend), ...controls);
  });
  form.replaceChildren(...fieldsets);
}

export function showError(control, message) {
  control.ariaInvalid = message ? 'true' : null;
  control.nextElementSibling.textContent = message;
}

/** Null for a control that is at its default, which needs no attribute. */
export function attributeValue({ type, checked, defaultChecked, selectedIndex, value }) {
  if (type !== 'checkbox') return selectedIndex === 0 || !value.trim() ? null : value;
  if (checked === defaultChecked) return null;
  return checked ? '' : 'off';
}

const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const quoted = (value) => `"${value.replace(/[&"<>]/g, (sign) => ENTITIES[sign])}"`;

function writeAttribute(control) {
  const value = attributeValue(control);
  if (value === null || control.name === 'shown') return '';
  return ` ${control.name}=${quoted(value)}`;
}

/** `look` has the tag's `--tetris-*` properties, as `[name, value]`. */
export function writeTag(tag, content = '', look = []) {
  if (controlOf(tag, 'shown')?.checked === false) return '';
  const attributes = [...form.querySelectorAll(`[data-tag=${tag}]`)].map(writeAttribute);
  const style = look.map(([name, value]) => `--tetris-${name}: ${value}`).join('; ');
  if (style) attributes.push(` style=${quoted(style)}`);
  return `<${tag}${attributes.join('')}>${content}</${tag}>`;
}

/** A fumen brings its own position, pieces, goal and captions, so the sample's have to go. */
export function dropSampleValues() {
  for (const input of form.querySelectorAll('input[value]')) {
    if (input.value === input.defaultValue) input.value = '';
  }
}

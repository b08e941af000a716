// The colours, corners and pictures. They are the site's, so they stay when another tag is chosen.
import { create, createField, showError } from './form.js';

export const lookForm = document.querySelector('#look');

const PIECES = [...[...'iotszjl'].map((shape) => `piece-${shape}`), 'filler'];
const SAMPLE_PICTURE = 'playground/lemon.svg';

const ifSupported = (property, value) => !/var\(|;/i.test(value) && CSS.supports(property, value) && value;

/** `read` gives the CSS for what was typed, or false. */
const COLOUR = {
  hint: '#c00',
  advice: 'Use a colour, such as #c00 or teal.',
  read: (typed) => ifSupported('color', typed.replace(/^[\da-f]+$/i, '#$&')),
};
const LENGTH = {
  hint: '8px',
  advice: 'Use a length, such as 8px or 0.5em.',
  read: (typed) => /^[\d.]+[a-z%]*$/i.test(typed) && ifSupported('padding', typed.replace(/\d$/, '$&px')),
};
const PICTURE = {
  hint: '/photo.png',
  read(typed) {
    const address = typed.replace(/^url\((.*)\)$/i, '$1').replace(/^["']|["']$/g, '');
    return `url(${address.replace(/[\s"'()\\]/g, (sign) => (/['()]/.test(sign) ? `\\${sign}` : encodeURI(sign)))})`;
  },
};

const GROUPS = [
  ['Colours', COLOUR, ['background', 'panel', 'well', 'text', 'accent', 'accent-text']],
  ['Pieces', COLOUR, PIECES],
  ['Pictures', PICTURE, PIECES.map((name) => `${name}-image`)],
  ['Sizes', LENGTH, ['radius', 'tile-radius', 'button-radius', 'font-size']],
];

const kinds = new Map(GROUPS.flatMap(([, kind, names]) => names.map((name) => [name, kind])));

function createPicker(input) {
  const picker = create('input', { type: 'color', ariaLabel: `Pick ${input.name}`, defaultValue: '#808080' });
  picker.addEventListener('input', () => (input.value = picker.value));
  input.addEventListener('input', () => {
    // A canvas turns any way of writing a plain colour into the one that a picker takes.
    const pen = Object.assign(create('canvas').getContext('2d'), { fillStyle: picker.defaultValue });
    pen.fillStyle = COLOUR.read(input.value.trim());
    if (pen.fillStyle.startsWith('#')) picker.value = pen.fillStyle;
  });
  return picker;
}

function createSampleButton() {
  const button = create('button', { type: 'button', className: 'plain' }, 'Try a sample picture');
  button.addEventListener('click', () => {
    for (const name of ['piece-t-image', 'piece-o-image']) lookForm.elements[name].value = SAMPLE_PICTURE;
    lookForm.dispatchEvent(new Event('change', { bubbles: true }));
  });
  return button;
}

function createGroup([legend, kind, names]) {
  const fields = names.map((name) => {
    const field = createField('look', [name, kind.hint]);
    if (kind === COLOUR) field.querySelector('label').after(createPicker(field.querySelector('input')));
    return field;
  });
  if (kind === PICTURE) fields.unshift(createSampleButton());
  return create('fieldset', {}, create('legend', {}, legend), ...fields);
}

lookForm.append(...GROUPS.map(createGroup));

/** Undefined for an empty field, and false for a bad one. */
function valueOf(name) {
  const typed = lookForm.elements[name].value.replace(/[;\s]+$/, '').trim();
  return typed ? kinds.get(name).read(typed) : undefined;
}

/** `[name, value]` for each `--tetris-*` property that is set. */
export const readLook = () =>
  [...kinds.keys()].map((name) => [name, valueOf(name)]).filter(([, value]) => value);

export function showLookErrors() {
  for (const [name, { advice }] of kinds)
    showError(lookForm.elements[name], valueOf(name) === false ? advice : '');
}

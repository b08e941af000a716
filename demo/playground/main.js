// The form spells one piece of HTML. The listing shows it, and the preview is made anew from it.
import { createListing, SCRIPT } from '../listing.js';
import { forgetVisitor } from './first-visit.js';
import { controlOf, dropSampleValues, form, showError, showFields, writeTag } from './form.js';
import { showFrame } from './frame.js';
import { lookForm, readLook, showLookErrors } from './look.js';
import { SAMPLES } from './samples.js';
import { followSettings } from './settings.js';

const TYPING_PAUSE_MS = 400;

const tags = document.querySelector('#tags');
const fields = document.querySelector('#fields');
const preview = document.querySelector('#preview');
const remark = document.querySelector('#preview-error');

const writeHtml = () => SAMPLES[tags.elements.sample.value].html(writeTag, readLook());
let html;
let stopFollowing;

function showPreview() {
  stopFollowing?.();
  // A game stores its score as it ends, which must be before the storage is emptied.
  preview.querySelector('tetris-game')?.reset();
  preview.querySelector('tetris-room')?.leave();
  forgetVisitor();
  remark.textContent = '';
  for (const control of form.querySelectorAll('[aria-invalid]')) showError(control, '');

  html = writeHtml();
  preview.innerHTML = html;
  const element = preview.firstElementChild;
  stopFollowing = followSettings(element, {
    onChange: () => (html = writeHtml()),
    onUndone(name) {
      remark.textContent = `Only a player can choose ${name} in <${element.localName}>, so the preview goes without.`;
    },
  });
}

function showSample() {
  showFields(SAMPLES[tags.elements.sample.value].groups);
  showPreview();
}

let typing;
function applyForm() {
  clearTimeout(typing);
  showLookErrors();
  if (writeHtml() !== html) showPreview();
}

// Not only at `change`: that comes with the press on the preview, which would then lose its click.
fields.addEventListener('input', ({ target }) => {
  if (target.name === 'fumen') dropSampleValues();
  clearTimeout(typing);
  typing = setTimeout(applyForm, TYPING_PAUSE_MS);
});
fields.addEventListener('change', applyForm);
tags.addEventListener('change', showSample);
document.querySelector('#reset').addEventListener('click', () => {
  lookForm.reset();
  showLookErrors();
  showSample();
});
preview.addEventListener('tetris-error', ({ target, detail: { message } }) => {
  const control = controlOf(target.localName, message.split(/[= ]/)[0]);
  if (control) showError(control, message);
  else remark.textContent = message;
});

// The preview's room invites people to this page.
if (location.hash.startsWith('#room=')) tags.elements.sample.value = 'room';
showSample();
remark.after(createListing(() => `${SCRIPT}\n${html}`, preview));
showFrame(preview);

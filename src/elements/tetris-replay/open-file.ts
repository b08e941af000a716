/** The ways in which a visitor hands the viewer a file. */
import { html } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { button, type ButtonOptions } from '../ui/buttons.js';

export type OpenFile = (file: File) => void;

export function openButton(open: OpenFile, words: Translator, options: ButtonOptions): unknown {
  const choose = ({ currentTarget }: Event) =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const take = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    // Or the same file again would be no change.
    input.value = '';
    if (file) open(file);
  };
  // A dialog around the viewer would take the chooser's `cancel` for its own.
  const keep = (event: Event) => event.stopPropagation();
  return html`${button('open', words.text('openReplay'), choose, options)}
    <input type="file" accept=".json,application/json" hidden @change=${take} @cancel=${keep} />`;
}

/** For `dragover` and `drop`. Anything but a file is left to the page. */
export function takeDrop(event: DragEvent, open: OpenFile | undefined): void {
  if (!open || !event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
  const [file] = event.dataTransfer.files;
  if (file && event.type === 'drop') open(file);
}

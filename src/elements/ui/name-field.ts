import { html, noChange, nothing, type ElementPart } from 'lit';
import { directive, Directive } from 'lit/directive.js';
import type { GameSource } from '../../game/source.js';
import { onEnter } from '../../input/key-owners.js';
import { cleanName } from '../../scores/model/entry.js';
import type { Settings } from '../../settings/settings.js';

class TypedName extends Directive {
  render(_name: string): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [name]: [string]): void {
    const field = element as HTMLInputElement;
    if (cleanName(field.value) !== name) field.value = name;
  }
}

/** Shows a name in a field, but leaves what is being typed, such as a last space, if it stands for that name. */
const typedName = directive(TypedName);

/** Whether the page lets the player type a name. */
export function takesNames({ locked, hide }: Settings): boolean {
  return !locked.includes('player') && !hide.includes('name');
}

export interface NameField {
  readonly name: string;
  /** For a field that is not inside a `<label>`. */
  readonly label?: string;
  readonly placeholder?: string;
  readonly readOnly?: boolean;
  /** Lets the browser offer names that were typed before. */
  readonly suggests?: boolean;
  readonly isRefused?: boolean;
  type(text: string): void;
  enter?(): void;
  leave?(): void;
}

export function nameField({
  name,
  label,
  placeholder,
  readOnly,
  suggests,
  isRefused,
  type,
  enter,
  leave,
}: NameField): unknown {
  const input = (event: Event) => event.target as HTMLInputElement;
  const change = (event: Event) => {
    input(event).value = cleanName(input(event).value);
    leave?.();
  };
  return html`<input
    class="name"
    part="field"
    dir="auto"
    autocomplete=${suggests ? 'nickname' : 'off'}
    aria-label=${label ?? nothing}
    aria-invalid=${isRefused ?? nothing}
    placeholder=${placeholder ?? nothing}
    ?readonly=${readOnly}
    ${typedName(name)}
    @input=${(event: Event) => type(input(event).value)}
    @change=${change}
    @keydown=${enter && onEnter(enter)}
  />`;
}

/** What the side field and the settings do with a name: it is the next game's. */
export const nameNextGame = (source: GameSource) => (typed: string) =>
  source.send({ type: 'prefer', preferences: { player: cleanName(typed) }, by: 'player' });

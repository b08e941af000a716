import type { Command } from '../settings/key-bindings.js';

/** What a press asks for. `confirm` is the first choice of the menu on show. */
export type Intent = Command | 'confirm';

/** What a move is beside its intent, for the count of presses. */
export interface PressKind {
  /** It belongs to an earlier press: a held key's, or a gesture's. */
  readonly isRepeat?: boolean;
  readonly isDrag?: boolean;
}

export interface Move extends PressKind {
  readonly intent: Intent;
}

/** `control` names the key, finger or pad button, so that two can hold the same command. */
export type Press =
  | ({ readonly down: true; readonly control: string } & Move)
  /** Without a control, everything is let go. */
  | { readonly down: false; readonly control?: string };

import type { Bounds, Cell, Form, Shape } from './shapes.js';

/** Four cells of one colour at a place in the well. Immutable. */
export class Tetromino {
  readonly shape: Shape;
  /** Clockwise quarter turns, 0–3. */
  readonly rotation: number;
  /** 0–6. */
  readonly colour: number;
  /** @internal */
  readonly form: Form;
  /** @internal The left column of the box that the piece turns in. */
  readonly x: number;
  /** @internal The bottom row of that box. */
  readonly y: number;

  /** @internal */
  constructor(form: Form, colour: number, x: number, y: number) {
    this.shape = form.shape;
    this.rotation = form.rotation;
    this.colour = colour;
    this.form = form;
    this.x = x;
    this.y = y;
  }

  /** `[x, y]` from the bottom left of the well, sorted by y, then x. */
  get cells(): Cell[] {
    return this.form.cells.map(([x, y]) => [this.x + x, this.y + y]);
  }

  get bounds(): Bounds {
    const { form, x, y } = this;
    return { left: x + form.left, right: x + form.right, bottom: y + form.bottom, top: y + form.top };
  }

  /** @internal */
  moved(dx: number, dy: number, form = this.form): Tetromino {
    return new Tetromino(form, this.colour, this.x + dx, this.y + dy);
  }
}

import { html, type TemplateResult } from 'lit';

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M3 9h4l5-4v14l-5-4H3zM16 9l5 6M21 9l-5 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  power: 'M12 3v9M7 6a8 8 0 1 0 10 0',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  close: 'M6 6l12 12M18 6 6 18',
  download: 'M12 4v11M7 10l5 5 5-5M4 16v4h16v-4',
  open: 'M3 5h6l2 3h10v11H3z',
  previousPiece: 'M6 5v14M18 5l-7 7 7 7',
  nextPiece: 'M18 5v14M6 5l7 7-7 7',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  exitFullscreen: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  watch: 'M3 5h18v14H3zM10 9l5 3-5 3z',
};

export function strokes(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export const TOUCH_ICONS = {
  left: ICONS.left,
  right: ICONS.right,
  pause: ICONS.pause,
  resume: ICONS.play,
  softDrop: 'M5 9l7 7 7-7',
  dropSix: 'M6 6l6 6 6-6M6 13l6 6 6-6',
  hardDrop: 'M12 3v12M6 10l6 6 6-6M5 21h14',
  rotateCw: 'M19 15a8 8 0 1 1 0-7M20 3v6h-6',
  rotateCcw: 'M5 15a8 8 0 1 0 0-7M4 3v6h6',
  rotate180: 'M5 19v-8a6 6 0 0 1 12 0v8M13 15l4 4 4-4',
  reflect: 'M3 12h18M8 8l4-5 4 5zM8 16l4 5 4-5z',
  hold: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  spawn: 'M12 5v14M5 12h14',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  heights: 'M5 20v-6M12 20V5M19 20V10',
  dragHelp: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  tapHelp: 'M12 4a8 8 0 1 0 .01 0M12 10.5a1.5 1.5 0 1 0 .01 0',
  flickHelp: 'M12 3v17M6 14l6 6 6-6M7 4v4M17 4v4',
};

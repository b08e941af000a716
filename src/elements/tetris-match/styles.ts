import { buttonStyles } from '../styles/buttons.js';
import { cardStyles } from '../styles/card.js';
import { coverStyles } from '../styles/cover.js';
import { playbackStyles } from '../ui/playback-controls.js';
import { sideStyles } from '../ui/side/styles.js';
import { matchCardStyles } from './card-styles.js';
import { frameStyles } from './frame-styles.js';
import { layoutStyles } from './layout-styles.js';
import { winsStyles } from './wins-styles.js';

export const styles = [
  buttonStyles,
  cardStyles,
  playbackStyles,
  sideStyles,
  layoutStyles,
  frameStyles,
  winsStyles,
  coverStyles,
  matchCardStyles,
];

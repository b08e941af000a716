export const TAGS =
  'game board clock controls messages preview scoreboard stats replay diagram puzzle match room'
    .split(' ')
    .map((name) => `tetris-${name}`);

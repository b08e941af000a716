import type { Cell, Form } from '../shapes.js';

/** Reads offsets written as "dx,dy dx,dy …", with +y up, and puts (0, 0) first. */
function offsets(text: string): Cell[] {
  return `0,0 ${text}`
    .trim()
    .split(' ')
    .map((pair) => pair.split(',').map(Number) as [number, number]);
}

const IN_PLACE = offsets('');
const NUDGES = offsets('-1,0 1,0');
const I_NUDGES = offsets('-1,0 1,0 -2,0 2,0');

// A row for each rotation turned from, and in it an entry for each rotation turned to.
const SRS = [
  ['', '-1,0 -1,1 0,-2 -1,-2', '0,1 1,1 -1,1 1,0 -1,0', '1,0 1,1 0,-2 1,-2'],
  ['1,0 1,-1 0,2 1,2', '', '1,0 1,-1 0,2 1,2', '1,0 1,2 1,1 0,2 0,1'],
  ['0,-1 -1,-1 1,-1 -1,0 1,0', '-1,0 -1,1 0,-2 -1,-2', '', '1,0 1,1 0,-2 1,-2'],
  ['-1,0 -1,-1 0,2 -1,2', '-1,0 -1,2 -1,1 0,2 0,1', '-1,0 -1,-1 0,2 -1,2', ''],
].map((row) => row.map(offsets));

const I_SRS = [
  ['', '-2,0 1,0 -2,-1 1,2', '', '-1,0 2,0 -1,2 2,-1'],
  ['2,0 -1,0 2,1 -1,-2', '', '-1,0 2,0 -1,2 2,-1', ''],
  ['', '1,0 -2,0 1,-2 -2,1', '', '2,0 -1,0 2,1 -1,-2'],
  ['1,0 -2,0 1,-2 -2,1', '', '-2,0 1,0 -2,-1 1,2', ''],
].map((row) => row.map(offsets));

export function noKicks(): readonly Cell[] {
  return IN_PLACE;
}

export function sidewaysNudges(from: Form): readonly Cell[] {
  return from.shape === 'I' ? I_NUDGES : NUDGES;
}

export function srsKicks(from: Form, to: Form): readonly Cell[] {
  return (from.shape === 'I' ? I_SRS : SRS)[from.rotation]![to.rotation]!;
}

import type { GameRequest, PlayRequest } from '../requests.js';
import type { Phase } from '../view.js';

const RUNNING: Phase[] = ['playing', 'paused'];

/** The phases in which a request has an effect on a live game. One that is not listed has it in all. */
const PHASES: Partial<Record<GameRequest['type'], Phase[]>> = {
  start: ['menu', 'over', 'closed'],
  continue: ['menu'],
  pause: ['playing'],
  resume: ['paused'],
  act: ['playing'],
  undo: [...RUNNING, 'over'],
  redo: [...RUNNING, 'over'],
  stop: RUNNING,
  close: ['menu', ...RUNNING, 'over'],
  handOver: RUNNING,
  nameResult: ['over'],
};

export function isAllowedIn(phase: Phase, { type }: GameRequest): boolean {
  return PHASES[type]?.includes(phase) ?? true;
}

export function isPlayRequest(request: GameRequest): request is PlayRequest {
  return ['start', 'restart', 'continue', 'resume'].includes(request.type);
}

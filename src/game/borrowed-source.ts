import { combineLatest, ignoreElements, map, type Observable } from 'rxjs';
import { Configuration } from '../settings/configuration.js';
import type { Settings } from '../settings/settings.js';
import type { GameService } from './game-service.js';
import type { GameRequest, GameSource } from './source.js';
import { menuView, type View } from './view.js';

/** A service that another copy of the library made, as a source. It uses only what every release has. */
export function borrow(service: GameService): GameSource {
  // An older release lacks the newer settings.
  const usual = new Configuration().upcoming;
  let view = menuView(usual, {});
  let theirs: Settings | undefined;
  const read = (): View => {
    const { phase, state, settings, runningId: id, spectator } = service;
    if (settings !== theirs) {
      view = {
        ...menuView({ ...usual, ...settings }, service.preferences),
        upcoming: { ...usual, ...service.upcomingSettings },
      };
    }
    theirs = settings;
    const running =
      id === view.running?.id
        ? view.running
        : id
          ? {
              id,
              get saved() {
                return service.saved!;
              },
            }
          : null;
    const [clockMs, result, unfinished] = [
      now(service.clock$),
      now(service.result$),
      now(service.unfinished$),
    ];
    return (view = { ...view, phase, state, running, clockMs, result, unfinished, spectator });
  };
  const { phase$, state$, settings$, clock$, result$, unfinished$ } = service;
  return {
    get view() {
      return read();
    },
    view$: combineLatest([phase$, state$, settings$, clock$, result$, unfinished$]).pipe(map(read)),
    events$: service.events$,
    scheduler: service.scheduler,
    scores: {
      table: (query) => service.table(query),
      alsoSavingTo: (storage) => service.table({ storage }).pipe(ignoreElements()),
      refresh: (storage) => service.refreshScores(storage),
    },
    send: (request) => call(service, request),
  };
}

function now<Value>(stream$: Observable<Value>): Value {
  let latest!: Value;
  stream$.subscribe((value) => (latest = value)).unsubscribe();
  return latest;
}

function call(service: GameService, request: GameRequest): void {
  if (request.type === 'act') service.act(request.action);
  else if (request.type === 'configure') service.configure(request.settings);
  else if (request.type === 'prefer') service.prefer(request.preferences);
  else if (request.type === 'nameResult') service.nameResult(request.name);
  else if (request.type === 'offer') service.offer(request.run?.saved ?? null);
  else if (request.type === 'reportError') service.reportError(request.code, request.message);
  else if (request.type === 'typeName') service.prefer({ player: request.name });
  else if (request.type === 'saveName') service.nameResult(service.settings.player);
  else if (request.type !== 'putBack') service[request.type]();
}

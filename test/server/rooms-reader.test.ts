import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { ACTIONS } from '../../src/engine/actions.js';
import { RULE_SETS } from '../../src/engine/rules/index.js';
import { firstSnapshot, Room } from '../../src/rooms/room.js';
import { USUAL_TERMS } from '../../src/rooms/terms.js';
import { readCommand, readHello } from '../../src/server/rooms/reader.js';
import { Refused } from '../../src/server/rooms/refused.js';
import { helloOf } from '../support/room-sockets.js';

const MOVES = { type: 'moves', round: 1, from: 0, inputs: [[5, 'left']], until: 9 };
const hello = (fields) => readHello(JSON.stringify(helloOf(fields)));
const command = (fields) => readCommand(JSON.stringify(fields));
const terms = (fields) => command({ type: 'terms', terms: { ...USUAL_TERMS, ...fields } });
const input = (...input) => command({ ...MOVES, inputs: [input] });

/** Undefined for what is refused. Any other error fails the test. */
function attempt(read, text) {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
}

describe("a room's message reader", () => {
  it('keeps only known fields, and cleans what people type', () => {
    assert.deepEqual(command({ ...MOVES, socketId: 'forged', at: 1 }), MOVES);
    assert.deepEqual(terms({ seed: 'mine' }).terms, USUAL_TERMS);
    const { code, name, id } = hello({ code: ' kx7-m2p ', name: ' <b>Ada\n', id: 'forged' });
    assert.deepEqual([code, name, id], ['KX7M2P', '<b>Ada', undefined]);
  });

  it('names the cause of a refusal', () => {
    for (const [read, message] of [
      [() => readHello('{'), /not JSON/],
      [() => readCommand('null'), /not a JSON object/],
      [() => readHello('{"type":"start"}'), /create or join, not "start"/],
      [() => command({ type: 'tick' }), /type must be .* not "tick"/],
      [() => hello({ secret: 'x'.repeat(65) }), /^secret must be 1 to 64 printable ASCII characters.$/],
      [() => hello({ code: 'AAAAAA' }), /code must be/],
      [() => hello({ spectator: 1 }), /spectator must be true or false/],
      [() => command({ ...MOVES, until: 1.5 }), /until must be a whole number/],
      [() => command({ ...MOVES, inputs: Array(101).fill([1, 'left']) }), /up to 100/],
      [() => input(-1, 'left'), /time must be a whole number/],
      [() => input(1, 'spawnManual'), /not "spawnManual"/],
      [() => input(1, 'gravityOff'), /not "gravityOff"/],
      [() => terms({ goal: 'endless' }), /a goal that ends/],
      [() => terms({ goal: 'lines:0' }), /goal cannot be "lines:0"/],
      [() => terms({ rules: 'arcade' }), /modern in versus/],
      [() => terms({ rounds: 100 }), /from 1 to 99/],
    ])
      assert.throws(read, { code: 'malformed', message });
    assert.throws(() => readHello('{"protocol":2}'), { code: 'version', message: /2, and the server 1/ });
  });

  it('reads or refuses anything in any field', () => {
    const samples = [helloOf({}), helloOf({ code: 'KX7M2P' }), MOVES, { type: 'terms', terms: USUAL_TERMS }];
    const spoil = (value) =>
      fc.oneof(
        { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }) },
        {
          weight: 6,
          arbitrary: Array.isArray(value)
            ? fc.tuple(...value.map(spoil))
            : typeof value === 'object'
              ? fc.record(Object.fromEntries(Object.entries(value).map(([key, item]) => [key, spoil(item)])))
              : fc.constant(value),
        },
      );
    const texts = fc.oneof(fc.string(), ...samples.map((sample) => spoil(sample).map(JSON.stringify)));
    const isStable = (text) => {
      for (const read of [readHello, readCommand]) {
        const message = attempt(read, text);
        if (message) assert.deepEqual(read(JSON.stringify(message)), message);
      }
    };
    fc.assert(fc.property(texts, isStable), { seed: 24, numRuns: 3000 });
  });

  it('lets nothing through that breaks the fold, or a fold that goes on from a snapshot', () => {
    const rarely = (usual, rare) =>
      fc.oneof({ weight: 15, arbitrary: usual }, { weight: 1, arbitrary: rare });
    const anyTerms = fc.record({
      goal: fc.constantFrom('versus', 'lines:1', 'seconds:2', 'score:50', 'dig:1', 'dig:1000'),
      rules: fc.constantFrom('modern', ...Object.keys(RULE_SETS)),
      rounds: fc.nat(3),
    });
    const anyMove = rarely(
      fc.constantFrom('hardDrop', ...ACTIONS.filter((name) => !/spawn/.test(name))),
      fc.nat(4),
    );
    const anyCommand = fc.record({
      type: fc.constantFrom('start', 'abort', 'leave', 'terms', 'lock', 'remove', 'rename'),
      terms: anyTerms,
      locked: fc.boolean(),
      id: fc.constantFrom('0', '1', '2', 'nobody'),
      name: fc.string({ unit: 'binary' }),
    });
    const anyStep = fc.record({
      seat: fc.constantFrom('0', '1', '2'),
      waitMs: rarely(fc.nat(1500), fc.nat(700_000)),
      moves: fc.array(anyMove, { maxLength: 12 }),
      fault: rarely(fc.constant({}), fc.dictionary(fc.constantFrom('from', 'until'), fc.maxSafeNat())),
      other: fc.option(fc.oneof(anyCommand, fc.constantFrom('join', 'gone')), { freq: 2 }),
    });
    let [inputs, rounds] = [0, 0];

    function play(terms, steps) {
      const room = new Room(firstSnapshot('KX7M2P', USUAL_TERMS));
      let [at, copy] = [1e12, new Room(room.snapshot)];
      const add = (proposal) => [room, copy].forEach((fold) => fold.apply({ ...proposal, at }));
      const join = (id) =>
        add({
          type: 'join',
          id,
          socketId: id,
          tab: id,
          instance: 'i',
          name: '',
          isNamed: false,
          spectator: false,
        });
      const say = (socketId, message) => {
        const read = attempt(readCommand, JSON.stringify(message));
        if (read) add({ ...read, socketId });
      };
      ['0', '1', '2'].forEach(join);
      say('0', { type: 'terms', terms });
      say('0', { type: 'start' });
      for (const [index, { seat, waitMs, moves, fault, other }] of steps.entries()) {
        at += waitMs;
        add({ type: 'tick', instance: 'i' });
        const round = room.state.round?.startsAt ?? 0;
        const [from, until] = [room.entrantOf(seat)?.game.inputCount ?? 0, at - round];
        say(seat, {
          type: 'moves',
          round,
          from,
          until,
          inputs: moves.map((move) => [until, move]),
          ...fault,
        });
        inputs += (room.entrantOf(seat)?.game.inputCount ?? 0) - from;
        if (other === 'join') join(seat);
        else if (other === 'gone') add({ type: 'gone', socketId: seat });
        else if (index % 5 === 0) say(seat, other);
        if (index % 20 === 10) copy = new Room(JSON.parse(JSON.stringify(room.snapshot)));
      }
      rounds += room.state.results.length;
      assert.deepEqual(copy.snapshot, room.snapshot);
    }

    fc.assert(fc.property(anyTerms, fc.array(anyStep, { minLength: 80, maxLength: 120 }), play), {
      seed: 24,
      numRuns: 100,
    });
    assert.ok(inputs > 2000 && rounds > 10, `Only ${inputs} inputs and ${rounds} rounds were played.`);
  });
});

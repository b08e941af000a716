import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { planMoves } from '../../src/bot/planner.js';
import { playReplay } from '../../src/engine.js';
import { topOut } from '../support/service.js';
import { Network } from './network.js';

const copyOf = (network, { name }) => network.log.room.entrantOf(name).game;

function placePiece({ service }) {
  if (service.phase === 'playing') for (const action of planMoves(service.state)) service.act(action);
}

describe("a room's client", () => {
  it('moves its own well at once, and the others see it a trip later', () => {
    const {
      time,
      players: [ada, max],
    } = Network.inPlay(200);
    ada.service.act('hardDrop');
    expect([ada.service.state.pieces, max.client.stateOf('Ada').pieces]).to.eql([1, 0]);
    time.pass(451);
    expect(max.client.stateOf('Ada').pieces).to.equal(1);
  });

  it('takes no move in the countdown', () => {
    const network = new Network();
    const [ada] = ['Ada', 'Max'].map((name) => network.enter(name));
    network.time.pass(1);
    ada.service.start();
    network.time.pass(2900);
    ada.service.act('hardDrop');
    expect([ada.service.phase, ada.client.view.countdown, ada.service.state.pieces]).to.eql([
      'playing',
      'go',
      0,
    ]);
  });

  it('loses no input and takes each attack once, whatever the delay and the cuts', () => {
    const anyStep = fc.tuple(fc.nat(1), fc.nat(400), fc.constantFrom('', '', '', '', '', '', 'cut', 'deaf'));
    let attacks = 0;
    const holds = (delayMs, steps) => {
      const { network, time, players } = Network.inPlay(delayMs);
      for (const [index, ms, mishap] of steps) {
        const player = players[index];
        placePiece(player);
        placePiece(player);
        if (mishap === 'cut') player.cut();
        // One lost message is enough to break a socket.
        player.isDeaf = mishap === 'deaf' && player.client.view.connection === 'open';
        time.pass(ms);
        player.isDeaf = false;
        if (mishap) time.pass(1500);
      }
      time.pass(7000);
      expect(network.refusals).to.eql([]);
      players.forEach((player, index) => {
        const { replay } = player.service;
        const taken = [...replay.inputs.matchAll(/\((\d+)\)/g)].reduce(
          (sum, [, rows]) => sum + Number(rows),
          0,
        );
        const copy = copyOf(network, player);
        // A winner plays on until it hears that it has won.
        const hasWon = network.log.places && !copy.state.over;
        expect(copy.replay.inputs).to.equal(
          hasWon ? replay.inputs.slice(0, copy.replay.inputs.length) : replay.inputs,
        );
        if (!network.log.places) expect(taken).to.equal(players[1 - index].service.state.sent);
        expect(playReplay(replay).score).to.equal(player.service.state.score);
        attacks += taken;
      });
    };
    fc.assert(fc.property(fc.nat(300), fc.array(anyStep, { minLength: 25, maxLength: 40 }), holds), {
      seed: 2026,
      numRuns: 12,
    });
    expect(attacks).to.be.above(10);
  });

  it('plays on while its socket is dead, and then reports all of it', () => {
    const {
      network,
      time,
      players: [ada],
    } = Network.inPlay(50, { goal: 'lines:100' });
    ada.isDeaf = true;
    for (let piece = 0; piece < 40; piece++) {
      placePiece(ada);
      time.pass(100);
    }
    expect([ada.client.view.connection, ada.service.state.pieces]).to.eql(['lost', 40]);
    ada.isDeaf = false;
    time.pass(8000);
    expect([ada.client.view.connection, copyOf(network, ada).state.pieces]).to.eql(['open', 40]);
  });

  it('is back in time after as long offline as a player may be away', () => {
    for (let run = 0; run < 20; run++) {
      const {
        time,
        players: [ada],
      } = Network.inPlay(20);
      ada.isOffline = true;
      ada.cut();
      time.pass(15_000);
      ada.isOffline = false;
      time.pass(5000);
      expect([ada.client.view.connection, ada.service.phase]).to.eql(['open', 'playing']);
    }
  });

  it('goes on with the same well after a reload, which gravity has moved meanwhile', () => {
    const {
      network,
      time,
      players: [ada],
    } = Network.inPlay(50);
    placePiece(ada);
    const { piece } = ada.service.state;
    ada.client.send({ type: 'disconnect' });
    time.pass(5000);
    const again = network.enter('Ada', 50);
    const phases = [];
    again.service.phase$.subscribe((phase) => phases.push(phase));
    time.pass(101);
    expect(phases).to.eql(['menu', 'playing']);
    const { state } = again.service;
    expect([state.pieces, state.piece.shape, piece.bounds.bottom - state.piece.bounds.bottom]).to.eql([
      1,
      piece.shape,
      5,
    ]);
  });

  it('hears of its forfeit and of the places that it missed', () => {
    const {
      time,
      players: [ada, max],
    } = Network.inPlay(50, { rounds: 1 });
    ada.isDeaf = true;
    time.pass(20_000);
    ada.isDeaf = false;
    time.pass(10_000);
    expect([ada.service.phase, ada.client.view.endings.Ada]).to.eql(['over', 'forfeit']);
    expect(ada.events.map(({ type }) => type)).to.eql(['tetris-room-round', 'tetris-room-over']);
    expect(ada.events).to.eql(max.events);
  });

  it('tells of a round whose start the store has lost, and of no old result again', () => {
    const lose = (rounds) => {
      const { network, time, players } = Network.inPlay(50, { rounds });
      topOut(players[0].service);
      time.pass(1000);
      const dump = network.log.room.snapshot;
      players[0].service.start();
      time.pass(10_000);
      const told = players[0].events.length;
      network.restore(dump);
      time.pass(8000);
      const { phase, upset } = players[0].client.view.room;
      return [phase, upset, players[0].events.slice(told)];
    };
    expect(lose(1)).to.eql(['over', 'voided', []]);
    expect(lose(2)).to.eql(['playing', 'voided', []]);
  });

  it("takes the room's time when that is set back", () => {
    const {
      network,
      time,
      players: [ada],
    } = Network.inPlay(50);
    time.pass(1000);
    network.skewMs -= 3000;
    time.pass(6000);
    placePiece(ada);
    time.pass(4000);
    expect(network.refusals).to.include('moves');
    expect([ada.client.view.connection, copyOf(network, ada).state.pieces]).to.eql(['open', 1]);
  });

  it('gives up entering after three tries, says why, and leaves no timer', () => {
    const network = new Network();
    const ada = network.enter('Ada');
    ada.isDeaf = true;
    ada.cut();
    network.time.pass(30_000);
    expect([ada.client.view.connection, ada.client.view.problem.code, network.time.timers]).to.eql([
      'none',
      'unreachable',
      1,
    ]);
    expect(ada.events.map(({ detail }) => detail.code)).to.eql(['room']);
  });
});

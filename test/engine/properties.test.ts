import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { advance, createGame, nextDeadline, playReplay, toGrid } from '../../src/engine.js';
import { anyInputs, anyOptions, record } from './recording.js';
import { ALL_RULES, resultOf } from './scenario.js';

const wholeWell = (state) => toGrid(state, { rows: state.options.rows + 20 });
const countCells = (state) =>
  wholeWell(state).reduce((sum, row) => sum + row.filter((cell) => cell !== null).length, 0);

function freeze(value) {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

for (const rules of ALL_RULES) {
  describe(`any game of ${rules}`, function () {
    this.timeout(60_000);
    const always = (check, ...more) =>
      fc.assert(fc.property(anyOptions(rules), anyInputs(rules), ...more, check), {
        seed: 2024,
        numRuns: 50,
      });

    it('conserves cells: pieces and garbage bring them, and cleared rows take them', () => {
      let lines = 0;
      always((options, inputs) => {
        const { columns = 10 } = options;
        let cells = countCells(createGame(options));
        const { state } = record(options, inputs, (before, after) => {
          if (after.pieces === before.pieces) return;
          cells += after.lastLock.risen * (columns - 1);
          expect(countCells(after)).to.equal(cells + 4 * after.pieces - columns * after.lines);
        });
        lines += state.lines;
      });
      expect(lines).to.be.above(20);
    });

    it('keeps the piece inside the well and off the stack', () => {
      always((options, inputs) => {
        record(options, inputs, (before, after) => {
          if (!after.piece || after.piece === before.piece) return;
          const well = wholeWell(after);
          expect(after.piece.cells.filter(([x, y]) => well[y]?.[x] === null).length).to.equal(4);
        });
      });
    });

    it('adds time up', () => {
      always(
        (options, inputs, a, b) => {
          const { state } = record(options, inputs.slice(0, 20));
          const later = advance(state, a + b);
          expect(advance(advance(state, a), b)).to.deep.equal(later);
          if (!later.over) expect(later.timeMs).to.equal(state.timeMs + a + b);
        },
        fc.nat(3000),
        fc.nat(20_000),
      );
    });

    it('changes at its next deadline, and not before', () => {
      always((options, inputs) => {
        record(options, inputs.slice(0, 60), (_, state) => {
          const ms = nextDeadline(state);
          if (ms === null) return expect(state.piece).to.equal(null);
          const isStill = (later) => later.piece === state.piece && later.over === state.over;
          expect([isStill(advance(state, ms - 1)), isStill(advance(state, ms))].join()).to.equal(
            'true,false',
          );
        });
      });
    });

    it('never changes a state that it has handed out', () => {
      always((options, inputs) => {
        const frozen = record(options, inputs, (before, after) => [before, after].forEach(freeze));
        expect(resultOf(frozen.state)).to.deep.equal(resultOf(record(options, inputs).state));
      });
    });

    it('equals its replay, also after a trip through JSON', () => {
      always((options, inputs) => {
        const { state, replay } = record(options, inputs);
        expect(playReplay(replay)).to.deep.equal(state);
        expect(playReplay(JSON.stringify(replay))).to.deep.equal(state);
      });
    });
  });
}

import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/index.js';
import { drop, movesOf, TETRIS_READY } from '../support/service.js';
import { settle, warnings } from '../support/undo.js';
import {
  boardOf,
  boxOf,
  button,
  buttonNames,
  click,
  fakeKey,
  findAll,
  hasFocus,
  heard,
  mountGame,
  mountPanels,
  nameOf,
  part,
  parts,
  playingGame,
  press,
  shown,
  tell,
  textOf,
  texts,
} from '../support/widget.js';

const images = (root) => shown(root, '[role=img]').map(nameOf);

describe('<tetris-stats>', () => {
  const figures = (root) =>
    parts(root, 'stat').map((stat) => `${texts(stat, 'label')} ${texts(stat, 'value')}`);

  it('follows the score, lines, tetris points and level', async () => {
    const { service, box } = await mountPanels('<tetris-stats></tetris-stats>', TETRIS_READY);
    expect(figures(box)).to.have.members(['Score 0', 'Lines 0', 'Tetrises 0', 'Level 1']);
    service.start();
    await tell(service, 'act', 'hardDrop');
    expect(figures(box)).to.have.members(['Score 8,100', 'Lines 4', 'Tetrises 1', 'Level 2']);
  });

  it('shows what show picks, pieces a second included', async () => {
    const { service, time, box } = await mountPanels('<tetris-stats show=" PPS, pieces "></tetris-stats>');
    service.start();
    time.pass(2000);
    drop(service, 3);
    await settle();
    expect(figures(box)).to.eql(['Pieces/s 1.50', 'Pieces 3']);
    await tell(box.firstChild, 'setAttribute', 'show', 'level');
    expect(figures(box)).to.eql(['Level 1']);
  });
});

describe('a panel’s bad attribute', () => {
  for (const [tag, attribute] of [
    ['stats', 'show'],
    ['preview', 'show'],
    ['controls', 'show'],
    ['scoreboard', 'top'],
  ]) {
    it(`${attribute} of tetris-${tag} falls back, with one message`, async () => {
      const errors = heard('tetris-error');
      const { service, box } = await mountPanels(
        `<tetris-${tag} ${attribute}="banana"></tetris-${tag}><tetris-${tag}></tetris-${tag}>`,
      );
      service.start();
      await tell(service, 'act', 'hardDrop');
      expect(textOf(part(box.firstChild, 'panel'))).to.equal(textOf(part(box.lastChild, 'panel')));
      expect([errors.length, warnings.length]).to.eql([1, 1]);
      expect(errors[0].detail.message).to.include(attribute).and.include('banana');
    });
  }
});

describe('<tetris-preview>', () => {
  it('shows the coming pieces, the held one, or both', async () => {
    const markup = ['', 'show="next"', 'show="hold"']
      .map((show) => `<tetris-preview ${show}></tetris-preview>`)
      .join('');
    const { service, box } = await mountPanels(markup, { queue: 'TIOSZL' });
    service.start();
    await tell(service, 'act', 'hold');
    expect([...box.children].map(images)).to.eql([
      ['Next: O, S, Z', 'Hold: T'],
      ['Next: O, S, Z'],
      ['Hold: T'],
    ]);
    expect([...box.children].map((panel) => parts(panel, 'tile').length)).to.eql([16, 12, 4]);
  });

  it('shows as many as previews says, and no hold where the rules have none', async () => {
    const { service, box } = await mountPanels('<tetris-preview></tetris-preview>', {
      rules: 'squared',
      queue: 'TIOSZLT',
    });
    await tell(service, 'start');
    expect(images(box)).to.eql(['Next: I']);
    await tell(service, 'configure', { previews: 6 });
    expect(images(box)).to.eql(['Next: I, O, S, Z, L, T']);
    await tell(service, 'configure', { previews: 0 });
    expect(images(box)).to.eql([]);
  });
});

describe('<tetris-clock>', () => {
  const CLOCK = '<tetris-clock></tetris-clock>';

  it('runs from Start to game over, through an arcade pause', async () => {
    const { service, time, box } = await mountPanels(CLOCK);
    const after = async (command, ms) => (
      service[command](),
      await tell(time, 'pass', ms),
      texts(box, 'value')[0]
    );
    expect(await after('reset', 5000)).to.equal('00:00:00');
    expect(await after('start', 2999)).to.equal('00:00:02');
    expect(await after('pause', 3_660_001)).to.equal('01:01:03');
    expect(await after('stop', 5000)).to.equal('01:01:03');
  });

  it('shows the time left under a seconds goal', async () => {
    const { service, time, box } = await mountPanels(CLOCK, { goal: 'seconds:120' });
    expect([...texts(box, 'label'), ...texts(box, 'value')]).to.eql(['Time left', '00:02:00']);
    service.start();
    await tell(time, 'pass', 1000);
    expect(texts(box, 'value')).to.eql(['00:01:59']);
  });

  it('shows hundredths under a lines goal', async () => {
    const { service, time, box } = await mountPanels(CLOCK, { goal: 'lines:40' });
    service.start();
    time.pass(12_340);
    await tell(service, 'pause');
    expect(texts(box, 'value')).to.eql(['00:12.34']);
  });
});

describe('<tetris-messages>', () => {
  const MESSAGES = '<tetris-messages></tetris-messages>';

  it('logs a game with the player’s name, level and mode', async () => {
    const { service, box } = await mountPanels(MESSAGES, { player: '<b>A</b>', ...TETRIS_READY });
    for (const command of ['start', 'pause', 'resume']) service[command]();
    drop(service);
    service.act('spawnManual');
    await tell(service, 'stop');
    expect(texts(box, 'message')).to.eql([
      '<b>A</b> started at level 1. Spawn: Automatic.',
      '<b>A</b> paused.',
      '<b>A</b> resumed.',
      '<b>A</b> reached level 2.',
      'Spawn: Manual.',
      '<b>A</b> finished at level 2. Score: 8,100.',
    ]);
  });

  it('keeps the last 50, with the newest in view', async () => {
    const { service, box } = await mountPanels(MESSAGES);
    for (let game = 0; game < 40; game++) service.restart();
    await tell(service, 'pause');
    expect(texts(box, 'message')).to.have.length(50);
    expect(texts(box, 'message').at(-1)).to.equal('No name paused.');
    expect(boxOf(parts(box, 'message').at(-1)).bottom).to.be.within(boxOf(box).top, boxOf(box).bottom);
  });
});

describe('<tetris-controls>', () => {
  const controlsOf = (game) => findAll(game, 'tetris-controls')[0];

  it('disables Start during a game, and pauses only with one', async () => {
    const game = await mountGame();
    const after = async (name) => (
      await click(button(controlsOf(game), name)),
      [game.phase, button(controlsOf(game), 'Start').disabled]
    );
    expect(await after('Pause')).to.eql(['menu', false]);
    expect(await after('Start')).to.eql(['playing', true]);
    expect(await after('Pause')).to.eql(['paused', true]);
    expect(await after('Resume')).to.eql(['playing', true]);
    await tell(game, 'stop');
    expect(button(controlsOf(game), 'Start').disabled).to.equal(false);
  });

  it('switches to manual spawn in play, calls a piece, and leaves Space to the game', async () => {
    const game = await playingGame();
    await click(part(game, 'switch'));
    expect(part(game, 'switch').getAttribute('aria-checked')).to.equal('true');
    await press('Space');
    await click(button(controlsOf(game), 'New piece'));
    await press('Space');
    await click(part(game, 'switch'));
    expect(movesOf(game)).to.eql(['spawnManual', 'hardDrop', 'spawn', 'hardDrop', 'spawnAuto']);
  });

  it('shows what show picks', async () => {
    const { box } = await mountPanels('<tetris-controls show="start close"></tetris-controls>');
    expect([buttonNames(box), parts(box, 'field').length, parts(box, 'keys').length]).to.eql([
      ['Start', 'Close'],
      0,
      0,
    ]);
  });

  it('has key help and touch buttons for the rule set in force', async () => {
    const { service, box } = await mountPanels('<tetris-controls show="keys touch"></tetris-controls>', {
      rules: 'squared',
    });
    const help = () =>
      Object.fromEntries(
        findAll(box, 'dt').map((term) => [textOf(term), texts(term.nextElementSibling, 'key').join(' ')]),
      );
    expect(help()).to.include({ 'Turn left': '↓', 'Soft drop': 'S' }).and.not.have.property('Hold');
    expect(buttonNames(box)).to.have.members([
      'Left',
      'Right',
      'Soft drop',
      'Hard drop',
      'Turn left',
      'Turn right',
      'Pause',
    ]);
    await tell(service, 'configure', { rules: 'modern', keys: 'left: KeyJ' });
    expect(help()).to.include({ Hold: 'C Shift', 'Half turn': 'A', Left: 'J' });
    expect(buttonNames(box)).to.include.members(['Hold', 'Half turn']);
  });

  it('starts a game under the typed name on Enter', async () => {
    const game = await mountGame();
    const starts = heard('tetris-start');
    await click(part(game, 'field'));
    await sendKeys({ type: ' Ada L ' });
    await press('Enter');
    expect(starts.map(({ detail }) => detail.player)).to.eql(['Ada L']);
    expect(hasFocus(boardOf(game))).to.equal(true);
  });

  it('starts nothing on the Enter of an IME composition', async () => {
    const game = await mountGame();
    part(game, 'field').focus();
    fakeKey('keydown', { key: 'Enter', code: 'Enter', isComposing: true });
    fakeKey('keydown', { key: 'Enter', code: 'Enter', keyCode: 229 });
    expect(game.phase).to.equal('menu');
  });

  it('locks the field to a name that the page has set', async () => {
    const game = await mountGame();
    part(game, 'field').focus();
    await sendKeys({ type: 'me' });
    await tell(game, 'setAttribute', 'player', 'Member');
    await sendKeys({ type: 'x' });
    expect([part(game, 'field').value, game.player]).to.eql(['Member', 'Member']);
  });
});

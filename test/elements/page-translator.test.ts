import { expect } from '@open-wc/testing';
import { drop, freshStorage } from '../support/service.js';
import { settle } from '../support/undo.js';
import { button, eventually, findAll, mount, mountGame, openDialog, parts, tell } from '../support/widget.js';

const font = (text) => Object.assign(document.createElement('font'), { textContent: text });

/** Stand-ins for page translators. A translation is its text in «guillemets». */
const TRANSLATORS = {
  replaces: (node) => node.replaceWith(font(`«${node.data}»`)),
  'inserts beside and removes': (node) => (node.before(font(`«${node.data}»`)), node.remove()),
  'puts new text nodes for': (node) => node.replaceWith('«', node.data, '»'),
  wraps(node) {
    const wrapper = font('«»');
    node.before(wrapper);
    wrapper.append(node);
  },
};

const textNodes = (node) =>
  node instanceof Text
    ? [node]
    : [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap(textNodes);
const allText = (node) =>
  textNodes(node)
    .map(({ data }) => data)
    .join('');
const meaning = (node) => allText(node).replace(/[«»]/g, '');

async function translatePage(root, translate) {
  const isFresh = ({ parentElement: parent }) => parent?.translate !== false && parent?.localName !== 'font';
  textNodes(root).filter(isFresh).forEach(translate);
  await settle();
}

async function playAs(game, player, pieces) {
  game.player = player;
  await tell(game, 'restart');
  await tell(game, 'start');
  drop(game.service, pieces);
  await tell(game, 'stop');
}

/** Each tag, and steps that change its text. */
const TAGS = {
  game: [
    () => `<tetris-game seed="a" storage="${freshStorage()}" remember="off"></tetris-game>`,
    (game) => playAs(game, 'Rose', 1),
    (game) => playAs(game, 'Hunter', 2),
    (game) => tell(game, 'reset'),
    (game) => tell(game, 'setAttribute', 'strings', 'score: Points; title: Blocks'),
  ],
  diagram: [
    () => '<tetris-diagram stack="XXXX....?."></tetris-diagram>',
    (diagram) => eventually(() => parts(diagram, 'status').length),
    (diagram) => tell(diagram, 'setAttribute', 'stack', 'XXXX....!.'),
    (diagram) => tell(diagram, 'setAttribute', 'stack', 'XXXX......'),
    (diagram) => tell(diagram, 'setAttribute', 'caption', 'Four cells'),
  ],
  puzzle: [
    () => '<tetris-puzzle stack="XXXXXX...." queue="I" goal="perfect"></tetris-puzzle>',
    (puzzle) => eventually(() => parts(puzzle, 'well').length),
    (puzzle) => tell(puzzle, 'setAttribute', 'goal', 'lines:1'),
  ],
  match: [
    () => '<tetris-match players="Ada, Max"></tetris-match>',
    (match) => eventually(() => parts(match, 'menu').length),
    (match) => tell(match, 'setAttribute', 'players', 'Cy, Di'),
    (match) => tell(match, 'setAttribute', 'first-to', '5'),
  ],
  room: [
    () => '<tetris-room></tetris-room>',
    (room) => eventually(() => parts(room, 'menu').length),
    (room) => tell(room, 'setAttribute', 'strings', 'playTogether: Office cup; join: Enter'),
  ],
};

/** Times differ from one run to the next. */
const withoutTimes = (text) => text.replace(/\d+:\d\d[:.\d]*/g, '');

async function textsAfterSteps([markup, ...steps], translate) {
  const box = await mount(markup());
  const texts = [];
  for (const step of steps) {
    await step(box.firstElementChild);
    await settle();
    texts.push(withoutTimes(meaning(box)));
    if (translate) await translatePage(box, translate);
  }
  await tell(box, 'remove');
  return texts;
}

for (const [way, translate] of Object.entries(TRANSLATORS)) {
  describe(`under a page translator that ${way} text`, () => {
    for (const [tag, script] of Object.entries(TAGS)) {
      it(`a ${tag} says all that it would without one`, async () => {
        const plain = await textsAfterSteps(script);
        expect(new Set(plain).size).to.be.above(1);
        expect(await textsAfterSteps(script, translate)).to.eql(plain);
      });
    }
  });
}

describe('a page translator', () => {
  it('keeps its translation of what has not changed, and leaves the names in a table alone', async () => {
    const game = await mountGame(`storage="${freshStorage()}"`);
    await playAs(game, 'Rose', 1);
    await translatePage(game, TRANSLATORS.replaces);
    await playAs(game, 'Hunter', 2);
    expect(allText(findAll(game, 'tetris-stats')[0])).to.include('«Lines»');
    await translatePage(game, TRANSLATORS.replaces);
    expect(findAll(findAll(game, 'tetris-scoreboard')[0], '.name').map(allText)).to.eql(['Hunter', 'Rose']);
  });

  it('does not bring back a dialog that was open meanwhile', async () => {
    const game = await mountGame();
    await openDialog(button(game, 'Settings'), game);
    await translatePage(game, TRANSLATORS.replaces);
    findAll(game, 'dialog:modal')[0].close();
    await eventually(() => !findAll(game, 'tetris-settings-dialog').length);
    await tell(game, 'start');
    expect(findAll(game, 'tetris-settings-dialog')).to.eql([]);
  });
});

it('a page translator leaves a name alone in a sentence', async () => {
  const game = await mountGame(`storage="${freshStorage()}"`);
  await playAs(game, 'Rose', 1);
  await eventually(() => allText(game).includes('saved as'));
  await translatePage(game, TRANSLATORS.replaces);
  expect(allText(game))
    .to.include('Rose')
    .and.not.match(/«[^»]*Rose/);
});

import { createListing, SCRIPT } from './listing.js';

const RULES = {
  arcade: 'Every piece scores, each level has its own colours, and a piece can be mirrored.',
  modern: 'Wall kicks, lock delay, hold, T-spins, combos and five coming pieces.',
  squared: 'Six shapes. A clear earns the square of its rows, and the pace climbs fast.',
  scatter: 'Five shapes in random colours, each entering at a random column.',
};
const CONTESTS = {
  endless: { about: 'Play until the well is full.' },
  sprint: { about: 'Clear 40 lines against the clock.', goal: 'lines:40' },
  daily: { about: 'Everyone gets the same pieces today.', seed: 'daily' },
};

const game = document.querySelector('tetris-game');
const form = document.querySelector('form');

function applyChoices() {
  const { rules, contest } = Object.fromEntries(new FormData(form));
  const { about, goal, seed } = CONTESTS[contest];
  game.reset();
  for (const [name, value] of Object.entries({ rules: rules !== 'arcade' && rules, goal, seed })) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
  form.querySelector('p').textContent = `${RULES[rules]} ${about}`;
}

form.addEventListener('change', applyChoices);
applyChoices();
document.querySelector('.copy').append(createListing(() => `${SCRIPT}\n${game.outerHTML}`, game));

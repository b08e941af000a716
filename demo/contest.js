const game = document.querySelector('tetris-game');
const form = document.querySelector('#sign-in');
const DAY = 86_400_000;

/** An ISO week, such as 2027-W04. It belongs to the year of its Thursday. */
function weekOf(time) {
  const thursday = new Date(time + (3 - ((new Date(time).getUTCDay() + 6) % 7)) * DAY);
  const year = thursday.getUTCFullYear();
  const week = 1 + Math.floor((thursday - Date.UTC(year, 0)) / (7 * DAY));
  return `${year}-W${String(week).padStart(2, '0')}`;
}

document.querySelector('#last-week').setAttribute('period', weekOf(Date.now() - 7 * DAY));

async function showUser(request) {
  const response = await fetch('/contest/user', request).catch(() => undefined);
  const user = response?.ok ? await response.json() : null;
  game.setAttribute('player', user?.name ?? '');
  // Each URL has its own queue, so a result waits for the account that played it.
  game.storage = `/contest/scores${user ? `?account=${encodeURIComponent(user.id)}` : ''}`;
  const otherwise = response?.ok ? 'Sign in to play.' : 'The contest’s server does not answer.';
  form.elements.status.value = user ? `Signed in as ${user.name}.` : otherwise;
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  await showUser({ method: 'POST', body: form.elements.user.value });
  // Sends again a result that was refused because its session had ended.
  game.service.refreshScores();
});

game.addEventListener('tetris-beforestart', (event) => {
  if (game.getAttribute('player')) return;
  event.preventDefault();
  form.elements.user.focus();
});

showUser();

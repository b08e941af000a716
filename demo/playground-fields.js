// A list is a choice, with the default first. A boolean is a switch's default.
// Text is a free field's hint, and `{ hint, value }` is a free field that starts with a value.
const theme = ['auto', 'light', 'dark'];
const lang = ['en', 'ar', 'de', 'es', 'fr', 'ja', 'zh'];

const GAME = {
  'Rules, from the next game': {
    rules: ['arcade', 'modern', 'squared', 'scatter'],
    goal: 'lines:40, dig:10',
    seed: 'daily, or any text',
    columns: '4 to 30',
    rows: '4 to 40',
    'start-level': '1',
    speed: '0.25 to 4',
    queue: 'TIO',
    stack: 'XXXX..XXXX',
  },
  Look: {
    layout: ['full', 'compact', 'board', 'none'],
    theme,
    lang,
    previews: '0 to 6',
    hide: 'close messages',
    strings: 'title: Blocks',
    ghost: true,
    patterns: false,
    attract: false,
    'self-play': false,
    narration: false,
  },
  Play: {
    spawn: ['auto', 'manual'],
    countdown: ['auto', 'on', 'off'],
    keyboard: ['focus', 'page', 'off'],
    'auto-pause': ['focus', 'hidden', 'off'],
    keys: 'hold: KeyQ',
    das: '167 ms',
    arr: '33 ms',
    'soft-drop': '0 to 1000 ms',
    'drop-guard': '117 ms',
    volume: '0 to 1',
    sound: false,
    autostart: false,
    'keep-alive': false,
  },
  Scores: {
    player: 'any name',
    storage: 'local or /scores',
    period: 'all, day or week',
    top: '1 to 100',
    remember: true,
  },
};

const DIAGRAM = {
  Position: {
    stack: { hint: 'XXXX..XXXX', value: '...ZZ...../XtttZZXXXX/XXtXXXXXXX' },
    fumen: 'v115@…',
    page: '1',
    rows: '1 to 60',
    mirror: false,
  },
  Look: {
    caption: { hint: 'any text', value: 'A T-spin double' },
    theme,
    lang,
    strings: 'nextPage: Forward',
    patterns: false,
  },
};

const PUZZLE = {
  Position: {
    stack: { hint: 'XXXX..XXXX', value: 'ZZX....XSS/XZZ....SSX/XXX....XXX' },
    queue: { hint: 'TIO', value: 'SLJO' },
    goal: { hint: 'lines:2, tspin:2', value: 'perfect' },
    fumen: 'v115@…',
    rules: ['modern', 'arcade', 'squared', 'scatter'],
    rows: '4 to 40',
    hold: true,
  },
  Look: { keys: 'hold: KeyQ', theme, lang, strings: 'solved: Well done', patterns: false },
};

export const FIELDS = { 'tetris-game': GAME, 'tetris-diagram': DIAGRAM, 'tetris-puzzle': PUZZLE };

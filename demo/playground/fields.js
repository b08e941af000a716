// Each tag's attributes, in groups.
// A list is a choice, with the default first. A boolean is a switch's default.
// Text is a free field's hint, and `{ hint, value }` is a free field that starts with the sample's value.
const theme = ['auto', 'light', 'dark', 'page'];
const panelTheme = ['the game’s', ...theme];
const lang = ['en', 'ar', 'de', 'es', 'fr', 'ja', 'zh'];

export const GAME = {
  Rules: {
    rules: ['arcade', 'modern', 'squared', 'scatter'],
    goal: 'lines:40, dig:10',
    seed: 'daily, or any text',
    columns: '4 to 30',
    rows: '4 to 40',
    'start-level': '1',
    speed: '0.25 to 4',
    queue: 'TIO',
    stack: 'XXXX..XXXX',
    fumen: 'v115@…',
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
    fullscreen: false,
  },
  Play: {
    spawn: ['auto', 'manual'],
    countdown: ['auto', 'on', 'off'],
    keyboard: ['focus', 'page', 'off'],
    'auto-pause': ['focus', 'hidden', 'off'],
    keys: 'hold: KeyQ',
    disable: 'hold hardDrop',
    das: '167 ms',
    arr: '33 ms',
    'soft-drop': '0 to 1000 ms',
    'drop-guard': '117 ms',
    volume: '0 to 1',
    sounds: 'lock: /a.mp3',
    sound: false,
    practice: false,
    gravity: ['on', 'off'],
    autostart: false,
    'keep-alive': false,
  },
  Scores: {
    player: 'any name',
    storage: 'local or /scores',
    period: 'all, day or week',
    top: '1 to 100',
    rival: 'replay.json',
    challenge: false,
    remember: true,
  },
};

export const DIAGRAM = {
  Position: {
    fumen: 'v115@…',
    stack: { hint: 'XXXX..XXXX', value: '...ZZ...../XtttZZXXXX/XXtXXXXXXX' },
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

export const PUZZLE = {
  Position: {
    fumen: 'v115@…',
    stack: { hint: 'XXXX..XXXX', value: 'ZZX....XSS/XZZ....SSX/XXX....XXX' },
    queue: { hint: 'TIO', value: 'SLJO' },
    goal: { hint: 'lines:2, tspin:2', value: 'perfect' },
    rules: ['modern', 'arcade', 'squared', 'scatter'],
    rows: '4 to 40',
    hold: true,
  },
  Look: { keys: 'hold: KeyQ', theme, lang, strings: 'solved: Well done', patterns: false },
};

export const MATCH = {
  Match: {
    opponent: ['bot', 'local'],
    'bot-level': '1 to 5',
    'first-to': '1 to 99',
    players: 'Ada, Max',
    seed: 'daily, or any text',
    'keys-1': 'hold: KeyE',
    'keys-2': 'hold: Comma',
  },
  Look: {
    theme,
    lang,
    strings: 'title: Office cup',
    sounds: 'lock: /a.mp3',
    sound: false,
    fullscreen: false,
  },
};

export const ROOM = {
  Room: {
    server: '/rooms',
    code: 'CDF234',
    goal: 'versus, lines:40',
    rules: ['modern', 'arcade', 'squared', 'scatter'],
    rounds: '1 to 99',
    player: 'any name',
    keys: 'hold: KeyQ',
    spectator: false,
  },
  Look: MATCH.Look,
};

export const REPLAY = {
  Replay: { src: { hint: 'a URL', value: 'replay.json' }, speed: '0.1 to 16', paused: false },
  Look: { theme, lang, patterns: false },
};

export const SCOREBOARD = {
  Table: {
    storage: { hint: 'local or /scores', value: 'scores.json' },
    category: 'modern;goal=lines:40',
    period: 'all, day or week',
    top: { hint: '1 to 100', value: '5' },
    refresh: 'seconds, from 2',
  },
  Look: { theme, lang, strings: 'bestScores: Top' },
};

/** The panels of a composed game. `shown` is no attribute: it says whether the tag is there. */
export const PANELS = {
  'tetris-board': { strings: 'title: Blocks', theme: panelTheme },
  'tetris-preview': { shown: true, show: 'next hold', strings: 'next: Coming', theme: panelTheme },
  'tetris-stats': {
    shown: true,
    show: { hint: 'score lines level', value: 'score lines' },
    strings: 'score: Points',
    theme: panelTheme,
  },
  'tetris-clock': { shown: true, strings: 'time: Clock', theme: panelTheme },
  'tetris-scoreboard': { shown: false, top: '1 to 100', strings: 'bestScores: Top', theme: panelTheme },
  'tetris-messages': { shown: false, strings: 'messages: News', theme: panelTheme },
  'tetris-controls': {
    shown: true,
    show: { hint: 'start pause keys', value: 'touch' },
    strings: 'start: Go',
    theme: panelTheme,
  },
};

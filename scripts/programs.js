// Finds the programs that the tests need, and installs Debian's where it can. Imports no package.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const inWindowsFolders = (...paths) =>
  ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .flatMap((variable) => process.env[variable] ?? [])
    .flatMap((folder) => paths.map((path) => join(folder, path)));

const inMacFolders = (...paths) =>
  ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    paths.map((path) => join(folder, path)),
  );

export const chromium = {
  title: 'Chrome or Chromium',
  variable: 'CHROME_PATH',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
  places: [
    ...inMacFolders('Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'),
    ...inWindowsFolders('Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'),
  ],
  debian: ['chromium'],
};

export const firefox = {
  title: 'Firefox',
  variable: 'FIREFOX_PATH',
  commands: ['firefox-esr', 'firefox'],
  places: [
    ...inMacFolders('Firefox.app/Contents/MacOS/firefox'),
    ...inWindowsFolders('Mozilla Firefox/firefox.exe'),
  ],
  debian: ['firefox-esr'],
};

export const webkitDriver = {
  title: "WebKitGTK's WebKitWebDriver",
  variable: 'WEBKIT_DRIVER_PATH',
  commands: ['WebKitWebDriver'],
  debian: ['webkit2gtk-driver'],
};

export const xvfb = { title: 'Xvfb', variable: 'XVFB_PATH', commands: ['Xvfb'], debian: ['xvfb'] };

function onPath(command) {
  const file = process.platform === 'win32' ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

function find({ variable, commands, places = [] }) {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} is ${chosen}, which does not exist.`);
  return chosen || (commands.map(onPath).find(Boolean) ?? places.find(existsSync));
}

/** Needs root, or a sudo that asks for no password. Returns whether it worked. */
export function installDebianPackages(packages) {
  if (!onPath('apt-get')) return false;
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  if (asRoot.length > 0 && spawnSync('sudo', ['-n', 'true']).status !== 0) return false;

  console.error(`Installing ${packages.join(', ')} with apt-get…`);
  const apt = (...args) => {
    const [command, ...rest] = [
      ...asRoot,
      'env',
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      ...args,
    ];
    return spawnSync(command, rest, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
  };
  apt('update');
  return apt('-o', 'DPkg::Lock::Timeout=120', 'install', '-y', ...packages);
}

/** The program's path. Throws a one-line message that says what to install. */
export function locate(program) {
  const path = find(program);
  if (path) return path;
  throw new Error(`Install ${program.title}, or set ${program.variable} to its executable.`);
}

export function locateOrInstall(program) {
  if (!find(program)) installDebianPackages(program.debian);
  return locate(program);
}

/** Keeps Chromium off the network, and lets it start as root. */
export const chromiumArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

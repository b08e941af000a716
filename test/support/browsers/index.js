import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { chromium, chromiumArgs, firefox, locate } from '../../../scripts/programs.js';
import { webdriverKey } from './webdriver-keys.js';
import { WebKitLauncher } from './webkit.js';

/** Firefox's driver does not know "Space", and takes "Enter" for the keypad's. */
async function createFirefoxPage({ context }) {
  const page = await context.newPage();
  for (const method of ['down', 'up', 'press']) {
    const send = page.keyboard[method].bind(page.keyboard);
    page.keyboard[method] = (name) => send(webdriverKey(name));
  }
  await page.bringToFront();
  return page;
}

export const launchers = {
  chromium: () =>
    chromeLauncher({ puppeteer, launchOptions: { executablePath: locate(chromium), args: chromiumArgs } }),

  firefox: () =>
    chromeLauncher({
      puppeteer,
      launchOptions: { browser: 'firefox', executablePath: locate(firefox) },
      createPage: createFirefoxPage,
    }),

  webkit: () => new WebKitLauncher(),
};

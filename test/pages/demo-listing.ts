// The HTML that a demo page gives to copy.
import { marked } from 'marked';
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { button, DESKTOP } from './visitor.js';

export const WITH_CLIPBOARD = { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] };

export async function copiedHtml(page: Page, within = page) {
  await button(within, 'Copy').click();
  await button(within, 'Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Markdown may put a paragraph around a tag, and must change nothing else. */
export function assertSurvivesMarkdown(html: string) {
  const plain = (text: string) => text.replace(/<\/?p>|\s/g, '');
  assert.equal(plain(marked.parse(html) as string), plain(html));
}

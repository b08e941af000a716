// What a photo on every piece adds to the CPU in play.
import type { Page } from 'playwright-core';
import type { Site } from '../../test/support/pages.js';
import { cpuRatio } from './effects.js';

const SIDE = 512;

/** Noise, which is as hard to decode and scale as any photo. */
async function photo(page: Page) {
  const bytes = await page.evaluate(async (side) => {
    const canvas = new OffscreenCanvas(side, side);
    const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, at) =>
      at % 4 === 3 ? 255 : Math.random() * 256,
    );
    canvas.getContext('2d').putImageData(new ImageData(pixels, side), 0, 0);
    return [...(await (await canvas.convertToBlob({ type: 'image/jpeg' })).bytes())];
  }, SIDE);
  return Uint8Array.from(bytes);
}

export async function picturesRatio(site: Site, withPictures: Page, without: Page) {
  const properties = [];
  for (const piece of 'iotszjl') {
    const url = site.file(`/photo-${piece}.jpg`, await photo(withPictures), { 'content-type': 'image/jpeg' });
    properties.push(`--tetris-piece-${piece}-image: url(${url})`);
  }
  await withPictures.addStyleTag({ content: `body { ${properties.join(';')} }` });
  for (const page of [withPictures, without])
    await page.locator('tetris-game').evaluate((game) => game.start());
  const ratio = await cpuRatio(withPictures, without);
  const shown = await withPictures.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.jpg')).length,
  );
  if (shown < 7) throw new Error(`Only ${shown} pictures were loaded.`);
  return ratio;
}

import { minify } from 'terser';

/** Run ahead of Vite's own minifier, this takes another 1% off the gzipped size. */
export function terser() {
  return {
    name: 'terser',
    renderChunk: {
      order: 'post',
      async handler(code, _chunk, { format, sourcemap }) {
        const { code: minified, map } = await minify(code, {
          ecma: 2022,
          module: format === 'es',
          // Inlining only the simplest functions leaves more repeats for gzip.
          compress: { passes: 3, inline: 1 },
          format: { comments: false },
          sourceMap: Boolean(sourcemap),
        });
        return { code: minified, map };
      },
    },
  };
}

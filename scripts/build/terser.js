import { minify } from 'terser';

/** Vite runs no Terser on an ES library, and its own minifier's output gzips less well. */
export function terser() {
  return {
    name: 'terser',
    renderChunk: {
      order: 'post',
      async handler(code, _chunk, { format, sourcemap }) {
        const { code: minified, map } = await minify(code, {
          ecma: 2022,
          module: format === 'es',
          compress: { passes: 2 },
          format: { comments: false },
          sourceMap: Boolean(sourcemap),
        });
        return { code: minified, map };
      },
    },
  };
}

// Edits to the copy of Lit inside the CDN files. The build fails if one no longer fits.
import MagicString from 'magic-string';

const EDITS = [
  // The files must import in Node too. Lit's own build for Node would bring a DOM shim into every page.
  [
    '@lit/reactive-element/reactive-element.js',
    /extends HTMLElement\b/g,
    'extends(globalThis.HTMLElement??Object)',
  ],
  ['lit-html/lit-html.js', /=document\b/g, '=globalThis.document??{createTreeWalker(){}}'],
];

export function adaptLibraries() {
  return {
    name: 'adapt-libraries',
    transform: {
      filter: { id: EDITS.map(([file]) => new RegExp(`/node_modules/${file}$`)) },
      handler(code, id) {
        const [file, pattern, replacement] = EDITS.find(([file]) => id.endsWith(file));
        const edited = new MagicString(code).replace(pattern, replacement);
        if (!edited.hasChanged()) this.error(`${file} no longer holds ${pattern}.`);
        return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}

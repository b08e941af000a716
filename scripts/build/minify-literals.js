// Minifies Lit's html, svg and css literals by removing only what has no meaning, so the built
// files render as the source does. The stock plugin rewrites rules, and changes some: it drops a
// `translate` that is followed by a `transform`.
import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';

/** Stands for an expression while the text around it is edited. */
const SLOT = '\0';

const CSS_LITERAL = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^"')]*\))/.source;

/** Replaces matches of `pattern` that are outside strings and URLs. */
const replaceInCss = (css, pattern, replacement) =>
  css.replace(new RegExp(`${CSS_LITERAL}|${pattern.source}`, 'g'), (_, literal) => literal ?? replacement);

const cssEdits = [
  [/(?:\s|\/\*[^]*?\*\/)+/, ' '],
  [/(?<=[{};,:(>/]) | (?=[{};,)>/!])/, ''],
  [/;(?=})|^ /, ''],
  [/(?<=[ :,(/]-?)0(?=\.\d)/, ''],
];

/** Takes and returns the raw text between a literal's expressions. */
export function minifyCss(parts) {
  return cssEdits.reduce((css, edit) => replaceInCss(css, ...edit), parts.join(SLOT)).split(SLOT);
}

const TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>/gi;

/** Makes each line break one space, which renders alike, and drops the ones that end a tag. */
export function minifyMarkup(parts) {
  const markup = parts.join(SLOT);
  if (/<(pre|textarea)\b/.test(markup)) return parts;
  return markup
    .replace(/<!--[^\0]*?-->/g, '')
    .replace(/\s*\n\s*/g, ' ')
    .replace(TAG, (tag) => tag.replace(/ >$/, '>').replace(/" \/>$/, '"/>'))
    .split(SLOT);
}

const minifiers = { css: minifyCss, html: minifyMarkup, svg: minifyMarkup };

export function minifyLiterals() {
  return {
    name: 'minify-literals',
    transform: {
      filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: /\b(css|html|svg)\s*`/ },
      handler(code, id) {
        const edited = new MagicString(code);
        const TaggedTemplateExpression = ({ tag, quasi: { quasis } }) => {
          if (!Object.hasOwn(minifiers, tag.name)) return;
          const parts = minifiers[tag.name](quasis.map((part) => part.value.raw));
          if (parts.length !== quasis.length) this.error('A comment in a css literal holds an expression.');
          quasis.forEach(({ start, end }, index) => {
            if (start < end) edited.update(start, end, parts[index]);
          });
        };
        // Types are gone by now. Read as JavaScript, a part's span leaves out its delimiters.
        new Visitor({ TaggedTemplateExpression }).visit(parseSync(id, code, { lang: 'js' }).program);
        return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
      },
    },
  };
}

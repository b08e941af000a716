export const SCRIPT = '<script type="module" src="/tetris/tetris.js"></script>';

const TOKENS = /(<\/?[\w-]+|(?<=[\w"]|\n *)>|"[^"]*"|--[\w-]+(?=:))/;

/** Gives a tag with many attributes a line for each. */
function wrap(line, indent, name, attributes) {
  const each = attributes.match(/[\w-]+="[^"]*"/g);
  return line.length <= 80
    ? line
    : [`${indent}<${name}`, ...each.map((one) => `  ${one}`), '>'].join(`\n${indent}`);
}

function tidy(markup) {
  const text = markup.replace(/^\s*\n/, '').trimEnd();
  const [indent] = /^ */.exec(text);
  return text
    .replace(new RegExp(`^${indent}`, 'gm'), '')
    .replace(/^( *)<(tetris-\w+|iframe)((?: [\w-]+="[^"]*")+)>/gm, wrap)
    .replaceAll('=""', '');
}

function highlight(text) {
  return text.split(TOKENS).map((token, place) => {
    if (place % 2 === 0) return token;
    const className = { '"': 'string', '-': 'property' }[token[0]] ?? 'tag';
    return Object.assign(document.createElement('span'), { className, textContent: token });
  });
}

/** A box that shows what `readMarkup` gives, and reads it again whenever anything within `source` changes. */
export function createListing(readMarkup, source, title = 'HTML') {
  const listing = document.createElement('div');
  listing.className = 'listing';
  listing.innerHTML = `<div>${title} <button aria-live="polite"></button></div><pre tabindex="0"><code></code></pre>`;
  const code = listing.querySelector('code');
  const copy = listing.querySelector('button');

  function show() {
    code.replaceChildren(...highlight(tidy(readMarkup())));
    copy.textContent = 'Copy';
  }
  show();
  if (source)
    new MutationObserver(show).observe(source, { attributes: true, childList: true, subtree: true });

  copy.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      copy.textContent = 'Copied';
    } catch {
      // A page on plain http has no clipboard.
      getSelection().selectAllChildren(code);
      copy.textContent = 'Selected';
    }
  });
  return listing;
}

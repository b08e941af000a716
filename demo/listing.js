export const SCRIPT = '<script type="module" src="/tetris/tetris.js"></script>';

const TOKENS = /(<\/?[\w-]+|(?<=[\w"])>|"[^"]*"|--[\w-]+(?=:))/;

function unindent(source) {
  const text = source.replace(/^\s*\n/, '').trimEnd();
  return text.replace(new RegExp(`^${/^ */.exec(text)[0]}`, 'gm'), '');
}

/** Markdown ends HTML at a blank line, and misreads a tag that is broken over lines. So only the box wraps them. */
const tidy = (markup) => markup.replace(/\n\s*\n/g, '\n').replaceAll('=""', '');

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
  const isHtml = title.endsWith('HTML');
  listing.className = isHtml ? 'listing html' : 'listing';
  listing.innerHTML = `<div>${title} <button aria-live="polite"></button></div><pre tabindex="0"><code></code></pre>`;
  const code = listing.querySelector('code');
  const copy = listing.querySelector('button');

  function show() {
    const text = unindent(readMarkup());
    code.replaceChildren(...highlight(isHtml ? tidy(text) : text));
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

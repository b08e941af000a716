/**
 * The room that a tag will take, for auto.js. These sizes repeat those in the tags' styles, which are too large for
 * that script; test/pages/auto.test.ts holds the two together.
 */
type Attributes = (name: string) => string;

const onTouch = (pixels: number) => (matchMedia('(any-pointer:coarse)').matches ? pixels : 0);

const box = (height: number) => `height:min(${height}px,100svh - 16px);max-height:100%`;

const inArticle = (width: number, height: string) =>
  `display:inline-block;vertical-align:top;width:${width}px;max-width:100%;container-type:inline-size;` +
  `&::before{content:'';display:block;height:calc(${height})}`;

/** The stack's width, and its height without the empty rows on top. */
function sizeOfStack(given: Attributes): [columns: number, height: number] {
  const rows: string[] = (!given('fumen') && given('stack').match(/[^\s/,;|]+/g)) || [];
  const top = rows.findIndex((row) => /[a-z#]/.test(row));
  return [rows[0]?.length ?? 10, top < 0 ? 0 : rows.length - top];
}

const RULES: Record<string, (given: Attributes) => string> = {
  game(given) {
    const rows = /compact|board/.test(given('layout')) && +given('rows');
    const height = rows ? (rows + +(given('rules') === 'modern')) * 32 + onTouch(106) : 640;
    return given('layout') === 'none' ? '' : box(Math.min(640, height));
  },
  board: () => box(572),
  match: () => box(640),
  room: () => box(640),
  replay: () => box(640),
  diagram(given) {
    const [columns, height] = sizeOfStack(given);
    const rows = +given('rows') || Math.max(4, height + 1);
    const edges = 'min(12px,6cqw)';
    const caption = `&::after{all:initial;content:attr(caption);display:block;visibility:hidden;padding:1px 10px 9px;font:13px/1.3 var(--tetris-font,system-ui);overflow-wrap:anywhere}`;
    const well = `${edges} + ${rows}*round(down,(100cqw - ${edges})/${columns},1px)`;
    return inArticle(columns * 22 + 12, well) + (given('caption') && caption);
  },
  // Only about, since the help under the well wraps by language and device.
  puzzle(given) {
    const rows = (+given('rows') || sizeOfStack(given)[1] + 6) + 1;
    return inArticle(
      420,
      `${175 + onTouch(74)}px + ${rows}*round(down,min(7cqw - 3.6px,10cqw - 15.2px,64svh/${rows}),1px)`,
    );
  },
};

/**
 * In a shadow root, so that the page's own CSS wins as it will over the tag's, and no attribute changes. The tag's
 * own styles then take this sheet's place.
 */
export function holdPlace(tag: Element): ShadowRoot {
  const sheet = new CSSStyleSheet();
  const rule = RULES[tag.localName.slice(7)]?.((name) => tag.getAttribute(name)?.toLowerCase() ?? '') ?? '';
  sheet.replaceSync(`slot{display:none}:host(:not([hidden])){display:block;${rule}}`);
  const root = tag.shadowRoot ?? tag.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  return root;
}

/** Shows the tag's own content again. */
export function releasePlace(tag: Element | null | undefined): void {
  if (tag?.shadowRoot && !tag.matches(':defined')) tag.shadowRoot.adoptedStyleSheets = [];
}

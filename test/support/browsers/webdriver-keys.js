// WebDriver names a key by its character on a US keyboard, or by a private-use code point.
// prettier-ignore
const NAMED = {
  Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', NumpadEnter: '\uE007', Escape: '\uE00C',
  Shift: '\uE008', ShiftLeft: '\uE008', ShiftRight: '\uE050',
  Control: '\uE009', ControlLeft: '\uE009', ControlRight: '\uE051',
  Alt: '\uE00A', AltLeft: '\uE00A', AltRight: '\uE052',
  Meta: '\uE03D', MetaLeft: '\uE03D', MetaRight: '\uE053',
  PageUp: '\uE00E', PageDown: '\uE00F', End: '\uE010', Home: '\uE011', Insert: '\uE016', Delete: '\uE017',
  ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015',
  Space: ' ', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\',
  Semicolon: ';', Quote: "'", Backquote: '`', Comma: ',', Period: '.', Slash: '/',
};

/** Takes a name as Chromium's driver does: a character, a `code` or a `key`. */
export function webdriverKey(name) {
  if ([...name].length === 1) return name;
  if (Object.hasOwn(NAMED, name)) return NAMED[name];
  const [, kind, rest] = /^(Key|Digit|Numpad|F)([A-Z]|\d+)$/.exec(name) ?? [];
  if (kind === 'Key' || kind === 'Digit') return rest.toLowerCase();
  if (kind) return String.fromCharCode((kind === 'F' ? 0xe030 : 0xe01a) + Number(rest));
  throw new Error(`Unknown key: "${name}"`);
}

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { minifyCss, minifyMarkup } from '../../scripts/build/minify-literals.js';

/** `§` stands for an expression. */
const check = (minify, source, expected) => assert.equal(minify(source.split('§')).join('§'), expected);

describe('minifying css literals', () => {
  it('drops comments, needless space and the last semicolon', () => {
    check(
      minifyCss,
      "a > b,\n i {\n  /* it's red */\n  color: rgb(9 0 0 / 0.5) !important;\n}",
      'a>b,i{color:rgb(9 0 0/.5)!important}',
    );
  });

  it('keeps the space that selectors, calc() and queries need', () => {
    const css = '@container (width<3px) and (height<3px){a :hover * b{top:calc(1px + 2px - -3px)}}';
    check(minifyCss, css, css);
  });

  it('keeps every declaration, strings and URLs', () => {
    const css = `a{translate:1px;transform:none;height:1vh;height:1dvh;content:'a , 0.5;} /* */';mask:url(a/0.5.svg)}`;
    check(minifyCss, css, css);
  });

  it('keeps expressions apart from their neighbours', () => {
    check(minifyCss, '§\n a {\n margin: § §px;\n top: §0.5px;\n}', '§ a{margin:§ §px;top:§0.5px}');
  });
});

describe('minifying html and svg literals', () => {
  it('keeps a space between inline elements, and adds none to an empty one', () => {
    check(minifyMarkup, '<b>§</b>\n    <slot\n  name="a"\n  ></slot\n  >', '<b>§</b> <slot name="a"></slot>');
  });

  it('keeps a self-closing slash, apart from an unquoted value', () => {
    check(minifyMarkup, '<rect\n  x=§\n/><path d="M0 0\n  1 1" />', '<rect x=§ /><path d="M0 0 1 1"/>');
  });

  it('leaves preformatted text alone', () => {
    check(minifyMarkup, '<pre>a\n  b</pre>', '<pre>a\n  b</pre>');
  });
});

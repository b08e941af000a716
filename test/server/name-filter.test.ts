import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { allLocales } from '@faker-js/faker';
import { createNameFilter } from '../../src/server/checks/name-filter.js';

const list = (text: string): string[] => text.split(/,\s+/);

/** Written by a model. */
const RUDE =
  list(`fuck, shit, cunt, bitch, ass, arse, dick, cock, pussy, twat, wanker, whore, slut, bastard, penis,
  vagina, anus, anal, cum, tits, boobs, piss, porn, rape, rapist, dildo, jizz, prick, turd, sex,
  bollocks, blowjob, hentai, orgy, semen, fuk, Sh1t, a$$hole, b!tch, 5h17, d1ck, c0ck, p3n1s, pu$$y,
  wh0re, @ss, 4n4l, fvck, f*ck, fck, fuk u, $lut, b00bs, d!ckhead, 4ssh0le, t1ts, sh1thead,
  c0cksucker, ｆｕｃｋ, ＳＨＩＴ, ｄｉｃｋ, 𝐟𝐮𝐜𝐤, fück, shít, ⓒⓤⓝⓣ, аss, fuuuck, shiiiit, biiitch, asssss,
  diiick, cuuunt, fuckkkk, dickkk, aaanal, pusssy, fuckyou, xXfuckXx, shithead, bullshit,
  motherfucker, dickhead, bigdick, asshole, cocksucker, cunt69, FuckTetris, ifuckedyourmom, fukyou,
  fuker, fuking, shitface, shitty, dipshit, horseshit, eatshit, holyshit, shitlord, shitstain,
  xXshitXx, xxdickxx, suckmydick, dickface, dickwad, tinydick, MrDick, dick_69, 69dick, DICKHEAD,
  BIGDICK, asshat, asswipe, assface, assclown, asslicker, arsehole, analsex, anallover, AnalKing,
  myanus, anuslicker, cumshot, cumslut, cumdumpster, cumming, pissoff, pissed, sonofabitch, bitches,
  pussylover, bigpenis, pornstar, pornhub, titties, bigboobs, twatface, wanking, cuntface, dumbcunt,
  slutty, rapeyou, raped, turdburglar, sexy69, dickbutt, cuckold, jizzlord, Big Dick, eat my ass,
  Harry Shit, dumbass, jackass, bigtits, bigcock, nigger, n1gg3r, nigga, xxniggerxx, bigniggaboy,
  niiigger, faggot, f4gg0t, fag, fags, fagboy, imafaggot, retard, retarded, uretard, kike,
  dirtykike, killkikes, chink, chinkeyes, dyke, fatdyke, tranny, trannyhater, negro, chingchong,
  spastic, dickcheese, dicksucker, dickrider, dicknose, dickweed, limpdick, pencildick, donkeydick,
  ilovedick, shitbird, shitshow, shiteater, chickenshit, pieceofshit, ohshit, noshit, tetrisisshit,
  assmuncher, assbandit, assblaster, asspirate, kissmyass, analbeads, analprobe, analqueen,
  anusdestroyer, cumguzzler, cumstain, cumlord, cumrag, gayporn, pornking, boobies, wankstain,
  wankpuffin, rapetrain, rapeme, fagtard, faglord, turdface, dildobaggins, semendemon, orgytime,
  fukoff, fukthis, arsewipe, arsebandit, fuckwit, cuntflaps, bitchass, penisbreath, slutbag,
  pissboy, twatwaffle, fkyou, dickslap, dickpic, dickmonger, dicktator, hugedick, microdick,
  needledick, shitpost, shitkicker, shitbag, shitgibbon, apeshit, batshit, dogshit, totalshit,
  assgoblin, assgrabber, asseater, fatass, analfister, analwhore, analking, anusface, cumdrinker,
  cumsock, pornlover, pornwatcher, wankmaster, fagmaster, turdsandwich, dildoking, fukface,
  arselicker, fuckstick, clusterfuck, cuntpunt, bitchboy, cocksmoker, pissbaby, SlutQueen,
  Sh1tPlayer, d1ckl0rd, xX_dick_Xx, AssKicker9, cumlover69, f.u.c.k`);

const isRude = createNameFilter();
const assertPasses = (names: string[], filter = isRude) => assert.deepEqual(names.filter(filter), []);
const assertRefuses = (names: string[], filter = isRude) =>
  assert.deepEqual(
    names.filter((name) => !filter(name)),
    [],
  );

function assertRate(label: string, names: string[], limit: number, filter = isRude): void {
  const refused = names.filter(filter);
  assert.ok(refused.length <= names.length * limit, `${label}: ${refused.join(', ')} of ${names.length}`);
}

const namesIn = (byGender: object | null | undefined): string[] => Object.values(byGender ?? {}).flat();
const LOCALES = Object.entries(allLocales).map(([code, { person }]) => {
  const [first, last] = [namesIn(person?.first_name), namesIn(person?.last_name)];
  return { code, first, last, names: [...new Set([...first, ...last])] };
});
const NAMES = [...new Set(LOCALES.flatMap(({ names }) => names))];

describe('the name filter', () => {
  it("passes nearly all of faker's names, in every locale", () => {
    assert.ok(NAMES.length > 40_000);
    const refused = new Set(NAMES.filter(isRude));
    const wasRefused = (name: string) => refused.has(name);
    assertRate('all', NAMES, 0.0005, wasRefused);
    for (const { code, names } of LOCALES) assertRate(code, names, code === 'en' ? 0.001 : 0.004, wasRefused);
  });

  it('passes them in pairs and as handles', () => {
    const pairs = LOCALES.flatMap(({ first, last }) =>
      last.slice(0, 100).map((name, i) => `${first[i] ?? 'Ana'} ${name}`),
    );
    assertRate('pairs', pairs, 0.001);
    const some = NAMES.filter((_, index) => index % 20 === 0);
    assertRate(
      'handles',
      some.flatMap((name) => [`${name}99`, `${name.toLowerCase()}_k`, name.toUpperCase()]),
      0.001,
    );
  });

  it('passes names that only contain a rude word', () => {
    assertPasses(list('Fukuda, Annalena, Harshit, Anusha, Analía, Dickson, Harshit99, anusha_k, DICKSON'));
    assertPasses(list('Scunthorpe, Hitchcock, Cummings, Siriporn, Mehboob, Parikshit, Fu Wang, NGỌC BÍCH'));
    assertPasses(['', '小明', 'Ana Lopez', 'AnaLopez', 'Jan Usher', 'Player455', 'Kurt17', 'Meenakshi17']);
  });

  it('refuses rude names', () => {
    assertRefuses(RUDE);
    assertRefuses(['fu\u200bck', 'sh\u00adit', 'd\u2060ick', 'f u c k', 's-h-i-t']);
  });

  it('passes an allowed word, in any spelling and within a name', () => {
    const names = ['Dick', 'DICK', 'ｄｉｃｋ', 'Di\u200bck', 'Dick Smith', 'DickSmith', 'dick99', 'Tom_Dick'];
    assertRefuses(names);
    assertPasses(names, createNameFilter([' dicK ']));
    assertPasses(['Kikelomo A', 'NEGRÓN'], createNameFilter(['kikelomo', 'Negro\u0301n']));
  });

  it('lets nothing else through with an allowed word', () => {
    const filter = createNameFilter(['Dick', 'Fu', 'Kikelomo']);
    assertRefuses(list('Dick fuck, dickhead, DickHead, BigDick, d1ck, FuCk, kike, Kikelomo kike'), filter);
  });

  it('allows an item of several words only as a whole', () => {
    const filter = createNameFilter(['Dick Smith']);
    assertPasses(['dick  smith', 'Dr Dick Smith 2'], filter);
    assertRefuses(['Dick', 'Dick Jones', 'Dick Smithy', 'Dick Smith dick'], filter);
  });

  it('takes items as plain text, and ignores blank ones', () => {
    const filter = createNameFilter(['', ' ', '\u200b', '.*', 'd.ck', '(', 'a$$']);
    assertPasses(['a$$', 'Ada'], filter);
    assertRefuses(['dick', 'ass', ' fuck '], filter);
  });
});

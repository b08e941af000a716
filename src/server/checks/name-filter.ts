import * as obscenity from 'obscenity';
import { playerKey } from '../../scores/model/players.js';

const list = (text: string): string[] => text.split(/\s+/);
/** These occur inside real names, so they count only as a word or in a compound. The rest count anywhere. */
const AMBIGUOUS =
  list(`abo anal anus arse ass bitch boob cock cum dick dildo fag fuck fuk jiz nigger orgy porn
  rape semen sex shit tit turd wank`);
/** Spellings that count anywhere all the same, unlike obscenity's looser "fk", "bich" and "ngga". */
const UNMISTAKABLE = list('f[?]ck bitch nigger nigga faggot');
/** Common names that no rule tells from a rude word. Obscenity folds the case of ASCII only. */
const INNOCENT = list('fu bich bích bÍch ikshit');

const LEET: Readonly<Record<string, string>> = { a: '[a4@]', e: '[e3]', i: '[i1!]', o: '[o0]', s: '[s5$]' };
const anyOf = (text: string): string => list(text.replace(/[aeios]/g, (c) => LEET[c] ?? c)).join('|');
const BEFORE =
  'big huge tiny little fat dumb gay my your mr xx eat suck lick love horse ape bat dog dip jack oh no';
const AFTER = 'head face hole hat wad bag box boy rag pic lord hub sex suck lick lov eat ass off you xx';
const PREFIX = new RegExp(`(?<=${anyOf(BEFORE)})`, 'iy');
const SUFFIX = new RegExp(anyOf(AFTER), 'iy');
/** Takes stretched letters too, as obscenity ends a match at the first of them. */
const ENDING = new RegExp(`(?<=(.))\\1*(?:${anyOf('ers er es ed ing ies me d s z y')})?`, 'iy');
/** Enough letters for another English word: "limpdick" and "dicknose", but not Harshit or Dickson. */
const WORD_BEFORE = /(?<=[a-z]{3}(?![aeiou])[a-z]|[a-z]{4}[eo])/iy;
const WORD_AFTER = /(?<=(.))(?!\1)(?=[a-z]{4})(?:[bcdfgpt][lr]|[cstw]h|s[cklmnpt]r?|[^aeiouy])[aeiouy]/iy;
/** Words end at anything but a letter, and at the hump in camelCase. */
const EDGE = /(?<!\p{LC})|(?!\p{LC})|(?<=\p{Ll})(?=\p{Lu})/uy;

function at(name: string, index: number, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(name);
}

function isWord(name: string, start: number, end: number, added: boolean): boolean {
  // The digits of "Player 455" and "Kurt17" are numbers, not leetspeak.
  if ((added || !at(name, start, EDGE) ? /\d$/ : /^\d+$/).test(name.slice(start, end))) return false;
  const ends = [end, end + (at(name, end, ENDING)?.[0].length ?? 0)];
  const opens = at(name, start, EDGE) ?? at(name, start, PREFIX);
  const closes = ends.some((index) => at(name, index, EDGE) ?? at(name, index, SUFFIX));
  // Any word will do only where obscenity's own pattern matches, which spares Hitchcock and Cockburn.
  if (opens) return closes || (!added && !!at(name, end, WORD_AFTER));
  return closes && !added && !!at(name, start, WORD_BEFORE);
}

/** Invisible characters, and gaps as in "f u c k", would hide a word from the filter but not from readers. */
function spellings(name: string): string[] {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const plain = visible.replace(/\s+/g, ' ');
  return [...new Set([plain, plain.replace(/(?<=(?<!\p{L})\p{L})[ ._*-](?=\p{L}(?!\p{L}))/gu, '')])];
}

/** Makes a test that is true for a rude name. The `allowed` words pass, alone or as words of a longer name. */
export function createNameFilter(allowed: readonly string[] = []): (name: string) => boolean {
  const words = new obscenity.DataSet<{ originalWord: string; added?: boolean; anywhere?: boolean }>();
  words
    .addAll(obscenity.englishDataset)
    .addPhrase((p) => INNOCENT.reduce((q, w) => q.addWhitelistedTerm(w), p));
  // Added without obscenity's word boundaries, which miss "bigcock" and "sexy69".
  for (const word of [...AMBIGUOUS, ...UNMISTAKABLE]) {
    const metadata = { originalWord: word, added: true, anywhere: UNMISTAKABLE.includes(word) };
    words.addPhrase((phrase) => phrase.setMetadata(metadata).addPattern(obscenity.parseRawPattern(word)));
  }
  const matcher = new obscenity.RegExpMatcher({
    ...words.build(),
    ...obscenity.englishRecommendedTransformers,
  });
  const keys = new Set(allowed.flatMap(spellings).map(playerKey));
  const longest = Math.max(0, ...[...keys].map((key) => key.length));

  /** An affix is part of the word, so "Dick" does not let "BigDick" or "DickHead" through. */
  function isAllowed(name: string, start: number, end: number): boolean {
    for (let from = Math.max(0, end - longest); from <= start; from++) {
      if (!at(name, from, EDGE) || at(name, from, PREFIX)) continue;
      for (let to = end; to <= from + longest; to++)
        if (at(name, to, EDGE) && !at(name, to, SUFFIX) && keys.has(playerKey(name.slice(from, to))))
          return true;
    }
    return false;
  }

  const isRude = (name: string): boolean =>
    matcher.getAllMatches(name).some((match) => {
      const [start, end] = [match.startIndex, match.endIndex + 1];
      const word = words.getPayloadWithPhraseMetadata(match).phraseMetadata;
      const ambiguous = word && !word.anywhere && AMBIGUOUS.includes(word.originalWord);
      return (!ambiguous || isWord(name, start, end, !!word.added)) && !isAllowed(name, start, end);
    });
  return (name) => spellings(name).some(isRude);
}

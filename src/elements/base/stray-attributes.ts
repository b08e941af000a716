/** What authors try on a tag because another has it, or a neighbour in HTML. */
const LIKELY = [
  'src',
  'href',
  'fumen',
  'stack',
  'queue',
  'goal',
  'rules',
  'keys',
  'player',
  'level',
  'best-of',
  'first-to',
  'seed',
  'room',
  'loop',
];

const withoutOne = (word: string) => [
  word,
  ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];

/** They differ by a letter or a hyphen. Short words do so by chance. */
const isNear = (one: string, other: string) =>
  one.length > 4 && withoutOne(one).some((form) => withoutOne(other).includes(form));

/** A message for each attribute that looks meant for the tag, which lacks it. Tools add all sorts of others. */
export function strayAttributes(host: Element): string[] {
  const { observedAttributes: own = [] } = host.constructor as { observedAttributes?: string[] };
  return host
    .getAttributeNames()
    .filter((name) => !own.includes(name))
    .flatMap((name) => {
      const meant = own.find((one) => isNear(name, one));
      if (!meant && !LIKELY.includes(name)) return [];
      return `There is no attribute ${name}. Use ${meant ?? own.join(', ')}.`;
    });
}

/** No two of these look alike, and without vowels they spell no words. */
export const CODE_CHARACTERS = 'CDFHJKMNPRTVWXY234679';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_CHARACTERS}]{${CODE_LENGTH}}$`);

/** A room's code as people type it: in any case or width, with spaces or dashes. Undefined for what is none. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{DI}]/gu, '');
  return CODE.test(code) ? code : undefined;
}

import { playerKey } from '../scores/model/players.js';

/** Words that read much the same in many languages. There are as many as a room has seats. */
const FRIENDLY =
  `Panda Koala Mango Kiwi Tango Yeti Zebra Gecko Puma Cobra Bongo Papaya Samba Jaguar Tofu Lemur
  Alpaca Cactus Domino Flamingo Iguana Lotus Mambo Ninja Okapi Piano Quokka Radar Salsa Tapir Toucan Wombat`.split(
    /\s+/,
  );

/** The name that a member wants, or a friendly one, with a number where another has it already. */
export function uniqueName(wanted: string, id: string, others: readonly string[]): string {
  const taken = new Set(others.map(playerKey));
  const isFree = (name: string) => !taken.has(playerKey(name));
  // By the seat, so that each room has other names.
  const first = [...id].reduce((sum, character) => sum + character.charCodeAt(0), 0) % FRIENDLY.length;
  const friendly = [...FRIENDLY.slice(first), ...FRIENDLY.slice(0, first)];
  const name = wanted || (friendly.find(isFree) ?? friendly[0]!);
  for (let number = 1; ; number++) {
    const numbered = number > 1 ? `${name} ${number}` : name;
    if (isFree(numbered)) return numbered;
  }
}

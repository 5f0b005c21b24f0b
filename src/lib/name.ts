const NAME_LENGTH = 24;

/** In code units. The longest emoji has 15, but a letter can carry accents without end. */
const LONGEST_CHARACTER = 16;

/** Splits a text into what a reader takes for single characters. */
export function characters(text: string): string[] {
  // Firefox before 125 has no segmenter; whole code points are the next best thing.
  if (typeof Intl.Segmenter !== 'function') return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** A name as it is stored: on one line, trimmed, NFC, and at most 24 characters. May be empty. */
export function tidyName(typed: string): string {
  // The first use of Unicode's tables costs a slow phone some 50 ms.
  if (typed.length <= NAME_LENGTH && /^[ -~]*$/.test(typed)) return typed.trim();
  const name = typed
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/\p{Cs}/gu, '\ufffd')
    .normalize('NFC')
    .trim();
  if (name.length <= NAME_LENGTH) return name;
  return characters(name)
    .slice(0, NAME_LENGTH)
    .map((character) => (character.length > LONGEST_CHARACTER ? '\ufffd' : character))
    .join('')
    .trim();
}

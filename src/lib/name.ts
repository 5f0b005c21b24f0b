const NAME_LENGTH = 24;

/** In code units. The longest emoji has 15, but a letter can carry accents without end. */
const LONGEST_CHARACTER = 16;

/** Splits a text into what a reader takes for single characters. */
export function characters(text: string): string[] {
  // Firefox before 125 has no segmenter; whole code points are the next best thing.
  if (typeof Intl.Segmenter !== 'function') return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

// Plain names take a short cut: the first use of Unicode's tables costs a slow phone some 50 ms.
const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** What two spellings of one name share, whatever their capitals, spacing or invisible marks. */
export function nameKey(name: string): string {
  if (isAscii(name)) return name.replaceAll(' ', '').toLowerCase();
  return name
    .normalize('NFKC')
    .replace(/[\s\u2800\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase()
    .toLowerCase();
}

/**
 * A name as it is stored: on one line, trimmed, NFC, and at most 24 characters. It is empty if
 * nothing of it can be seen.
 */
export function tidyName(typed: string): string {
  if (typed.length <= NAME_LENGTH && isAscii(typed)) return typed.trim();
  const name = cutToLength(typed);
  return nameKey(name) === '' ? '' : name;
}

function cutToLength(typed: string): string {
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

/** Whether more typing would be cut off. */
export function isNameFull(typed: string): boolean {
  return typed.length >= NAME_LENGTH && characters(typed.trim()).length >= NAME_LENGTH;
}

/** A typed name, spelled as the known one that differs from it only in capitals or spacing. */
export function knownSpelling(typed: string, known: readonly string[]): string {
  const name = tidyName(typed);
  if (known.includes(name)) return name;
  const key = nameKey(name);
  return known.find((other) => nameKey(other) === key) ?? name;
}

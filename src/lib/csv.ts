/** A spreadsheet would run such a text as a formula, or read it as a number or a date. */
const MISREAD = /^\s*[=+\-@]|^[\d\s.,:/%-]+$/;

/** Somebody's own words as a cell that stays text: spreadsheets take an apostrophe to say so. */
export const textCell = (text: string): string =>
  MISREAD.test(text.normalize('NFKC')) ? `'${text}` : text;

/** Rows as a file's text. The byte-order mark tells a spreadsheet that it is UTF-8. */
export function csv(rows: readonly (string | number)[][], separator: ',' | ';'): string {
  const cell = (value: string | number): string =>
    /[",;\s]/.test(`${value}`) ? `"${`${value}`.replaceAll('"', '""')}"` : `${value}`;
  return `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join('')}`;
}

/** A letter or an accent that the site's faces lack. `scripts/font.py` lists those that they have. */
const LACKING =
  /(?![a-zA-ZÀ-ÿªºœŒŸčćđšžČĆĐŠŽЀ-џґҐʼ\u0621-\u063a\u0640-\u0655\u0671]|\u0670|\p{Variation_Selector}|\u20E3)[\p{L}\p{M}]/u;

/** Words with such a letter are set wholly in the device's font, not in two. */
export const needsDeviceFont = (text: string): boolean => LACKING.test(text);

/** For `classList`. */
export const fontFor = (text: string): Record<string, boolean> => ({
  'device-font': needsDeviceFont(text),
});

/** A canvas's `font` for a text. A canvas fetches no face: pass this to `document.fonts.load`. */
export const canvasFont = (text: string, weight: number, px: number): string =>
  `${weight} ${px}px ${needsDeviceFont(text) ? '' : 'Fredoka, Nunito, Baloo, '}system-ui, sans-serif`;

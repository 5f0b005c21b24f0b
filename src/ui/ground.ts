/** The page's ground in `tokens.css`, for the browser's own bars, which cannot read CSS. */
export const GROUND_COLOURS = {
  teal: { light: '#2ec4b6', dark: '#0f3438' },
  violet: { light: '#a98bf7', dark: '#2a1b57' },
};

export type Colour = keyof typeof GROUND_COLOURS;

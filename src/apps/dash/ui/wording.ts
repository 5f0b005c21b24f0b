import type { Faces } from '#decks/faces.tsx';
import { fill, formatSeconds } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { meaningOf, type Face } from '../rules/face.ts';
import { wholeSeconds } from '../rules/levels.ts';

/** `5.2 s`. Cut, not rounded, so that a time that beats a record also reads as less. */
export function timeTaken(ms: number | undefined): string {
  if (ms === undefined) return '–';
  return fill(t.dash.seconds, { n: formatSeconds(ms, 1) });
}

/** `30 s`: what the timer shows as the round begins. */
export function timeAllowed(ms: number): string {
  return fill(t.dash.seconds, { n: wholeSeconds(ms) });
}

export function nameOf(face: Face, faces?: Faces): string {
  switch (face.type) {
    case 'picture':
      return t.symbols[face.symbol];
    case 'item':
      return faces?.nameOf({ id: meaningOf(face), face: face.side }) ?? '';
    case 'patch':
      return t.dash.colours[face.colour];
    case 'word':
      return fill(t.dash.play.word, {
        colour: t.dash.colours[face.colour],
        ink: t.dash.colours[face.ink],
      });
    case 'quarters':
      return fill(t.dash.play.quarters, {
        falling: t.dash.colours[face.falling],
        rising: t.dash.colours[face.rising],
      });
  }
}

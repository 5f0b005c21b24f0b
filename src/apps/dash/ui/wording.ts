import { titleOf } from '#decks/any-deck.tsx';
import type { Faces } from '#decks/faces.tsx';
import { fill, formatSeconds, isolated, plural, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import type { Question } from '#ui/Confirm.tsx';
import { meaningOf, type Face } from '../rules/face.ts';
import type { Game } from '../rules/game.ts';
import { wholeSeconds } from '../rules/levels.ts';
import { pairsBySeat, type Turns } from '../rules/turns.ts';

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

export const nameAt = ({ names }: Turns, seat: number): string =>
  names[seat] || fill(t.dash.turns.player, { n: seat + 1 });

/** Names the waiting game that a new one would end. */
export function questionBeforeEnding({ turns, own, round, score }: Game): Question {
  const points = plural(t.dash.points, score);
  const ask = (message: string, values: Record<string, string | number>): Question => ({
    ...t.dash.replace,
    body: fill(message, values),
  });
  if (turns) {
    const pairs = pairsBySeat(turns, round).map(
      (count, seat) => `${isolated(nameAt(turns, seat))}: ${count}`,
    );
    return ask(t.dash.replaceUnranked, { game: t.dash.modes.turns.name, score: withCommas(pairs) });
  }
  if (own) return ask(t.dash.replaceUnranked, { game: isolated(titleOf(own.deck)), score: points });
  return ask(t.dash.replace.body, { round: round.number, points });
}

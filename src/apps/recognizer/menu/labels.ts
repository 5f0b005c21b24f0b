// The modes' names, for the build: an island that looked them up would need every mode's section.
import { messagesIn } from '#i18n/catalogues.ts';
import { fill } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { locale } from '#i18n/texts.ts';
import { MODES, type Mode } from '../modes/list.ts';
import type { DeckUse } from '../maker/DeckActions.tsx';
import { kindsOn } from '../rules/games/list.ts';
import type { Resumable } from './ways-back.ts';

export const labelsOf = ({
  section,
}: Mode): { title: string; description?: string; resume?: string } => messagesIn(locale())[section];

function partyLabels(): Record<string, string> {
  const { party, games } = messagesIn(locale());
  return Object.fromEntries(
    kindsOn('party').map((kind) => [kind, fill(party.resumeKind, { game: games[kind].name })]),
  );
}

/** The modes whose games can wait. */
export const resumableModes = (): Resumable[] =>
  MODES.flatMap((mode) => {
    const { title, resume = title } = labelsOf(mode);
    const { route, wayBack } = mode;
    if (!wayBack) return [];
    return { route, wayBack, label: resume, ...(route === 'party/' && { kinds: partyLabels() }) };
  });

/** The links that are pictures, in one of the places that has some. */
export const tilesIn = (group: Mode['group']): { href: string; label: string; tile: string }[] =>
  MODES.flatMap((mode) =>
    mode.group === group && mode.tile
      ? { href: href(mode.route), label: labelsOf(mode).title, tile: mode.tile }
      : [],
  );

/** The games for several that a player's own deck can be taken to. */
export const deckUses = (): DeckUse[] =>
  MODES.filter(({ takes }) => takes).map((mode) => ({
    route: mode.route,
    label: labelsOf(mode).title,
    description: labelsOf(mode).description ?? '',
    takesPhotos: mode.takes === 'any deck',
  }));

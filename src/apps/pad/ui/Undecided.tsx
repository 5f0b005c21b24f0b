import { For, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { useStore } from '#ui/store.ts';
import { $undecided } from '../stores/games.ts';
import { usePadHref } from './links.ts';
import { Offer } from './Offer.tsx';
import { listOf } from './wording.ts';

/** A notice for each game with copies that the player has yet to choose between. */
export function Undecided(): JSX.Element {
  const undecided = useStore($undecided, []);
  const padHref = usePadHref();
  return (
    <For each={undecided()}>
      {({ id, players }) => (
        <Offer text={fill(t.pad.copies.waitingOf, { names: listOf(players) })}>
          <a class="button" href={padHref('game/', { id })}>
            {t.pad.copies.compare}
          </a>
        </Offer>
      )}
    </For>
  );
}

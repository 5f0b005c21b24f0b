import { Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { useMounted } from '#ui/store.ts';
import { useDrawings } from '#art/sprite.ts';
import { EXAMPLE } from '#recognizer/cards/example.ts';
import { MarkedPair } from '#recognizer/cards/MarkedPair.tsx';
import { pairAt } from '#recognizer/rules/deal.ts';
import { href } from '#i18n/links.ts';
import '../big-time.css';
import { PlayLink } from '../PlayLink.tsx';

interface Props {
  cardCount?: number;
  /** In place of the rankings. */
  to?: { href: string; label: string };
}

/** Where to go from a result. */
export function Onward(props: Props): JSX.Element {
  return (
    <nav class="row" aria-label={t.common.menu}>
      <a
        class="button"
        href={
          props.to?.href ?? href('rankings/', props.cardCount ? { cards: props.cardCount } : {})
        }
      >
        {props.to?.label ?? t.result.rankings}
      </a>
      <a class="button" href={href('')}>
        {t.common.menu}
      </a>
    </nav>
  );
}

/** The page as prerendered, which says that there is no result once it is sure of that. */
export function NoResult(): JSX.Element {
  const mounted = useMounted();
  const drawn = useDrawings();
  const answer = itemAt(EXAMPLE.answers, 0);
  return (
    <>
      <h1 class="title">{t.result.title}</h1>
      <div class="columns">
        <div class="stack">
          <div class="panel centred">
            <p class="big-time unmirrored" aria-hidden="true">
              –:––
            </p>
            <Show when={mounted()}>
              <p>{t.result.none}</p>
              <PlayLink />
            </Show>
          </div>
          <Show when={mounted()}>
            <Onward />
          </Show>
        </div>
        <div>
          <Show when={drawn()}>
            <MarkedPair
              pair={pairAt(EXAMPLE, 0)}
              answer={answer}
              label={fill(t.words.pair, { symbol: t.symbols[answer] })}
            />
          </Show>
        </div>
      </div>
    </>
  );
}

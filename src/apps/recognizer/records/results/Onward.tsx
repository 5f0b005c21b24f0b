import { Show, type JSX } from 'solid-js';
import { formatTime } from '../../../../i18n/format.ts';
import { fullHref, href } from '../../../../i18n/links.ts';
import { fill } from '../../../../i18n/text.ts';
import { sum } from '../../../../lib/list.ts';
import { ShareButton } from '../../../../ui/ShareButton.tsx';
import type { RecordsMessages } from '../messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { encode } from '../../rules/code.ts';
import type { Recording } from '../../rules/result.ts';
import { inCards } from '../../messages/wording.ts';

interface Props {
  texts: Texts;
  t: RecordsMessages['report'];
  run?: Recording;
}

/** Where to go from a result, and the link that challenges a friend to it. */
export function Onward(props: Props): JSX.Element {
  const link = (run: Recording): string =>
    fullHref(props.texts.locale, 'challenge/', { c: encode(run) });
  const boast = (run: Recording): string =>
    fill(props.t.boast, {
      cards: inCards(props.texts, run.cardCount),
      time: formatTime(props.texts.locale, sum(run.splits)),
    });

  return (
    <>
      <Show when={props.run}>
        {(run) => (
          <div class="stack" data-share-link={link(run())}>
            <ShareButton
              label={props.t.challenge}
              text={boast(run())}
              url={link(run())}
              t={props.texts.words.share}
            />
          </div>
        )}
      </Show>
      <nav class="row" aria-label={props.texts.words.menu}>
        <a
          class="button"
          href={href(props.texts.locale, 'rankings/', props.run && { cards: props.run.cardCount })}
        >
          {props.t.rankings}
        </a>
        <a class="button" href={href(props.texts.locale, '')}>
          {props.texts.words.menu}
        </a>
      </nav>
    </>
  );
}

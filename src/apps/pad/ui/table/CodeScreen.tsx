import { createSignal, onMount, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import { QrCode } from '../../../../ui/QrCode.tsx';
import type { Texts } from '../../messages/texts.ts';
import { gameInFragment } from '../../stores/link.ts';
import { Content, Footer, Header } from '../Frame.tsx';
import { linkTo } from '../links.ts';
import { TextsContext } from '../texts.ts';
import { listOf } from '../wording.ts';
import './CodeScreen.css';

/** In bytes. Only a dozen names of the longest emoji come to more. */
const MOST_IN_A_QR_CODE = 2953;

/** The history entry before this one has the game as it was left, even where storage does not. */
function goBack(event: Event): void {
  if (history.length === 1) return;
  event.preventDefault();
  history.back();
}

/** The game in the address as a QR code. A long game's is dense, so it gets the whole screen. */
export function CodeScreen(props: Texts): JSX.Element {
  const [shown, setShown] = createSignal<{ url: string; names: string }>();
  const [fault, setFault] = createSignal<string>();

  onMount(() => {
    const game = gameInFragment(location.hash) ?? 'damaged';
    if (typeof game === 'string') return setFault(props.t.link[game]);
    const url = linkTo(props.locale, game);
    if (url.length > MOST_IN_A_QR_CODE) return setFault(props.t.link.tooLong);
    return setShown({ url, names: listOf(props.locale, game.players) });
  });

  return (
    <TextsContext.Provider value={props}>
      <div class="pad">
        <Header icon="close">
          <h1 class="pad-bar-title">{props.t.link.title}</h1>
        </Header>
        <Content>
          <Show when={fault()}>{(text) => <Notice>{text()}</Notice>}</Show>
          <Show when={shown()}>
            {(game) => (
              <section class="panel centred pad-code">
                <QrCode text={game().url} label={props.site.share.code} />
                <p translate="no">{game().names}</p>
              </section>
            )}
          </Show>
        </Content>
        <Footer hint={{ message: fault() ? '' : props.site.share.scan }}>
          <a class="button primary" href={href(props.locale, 'pad/game/')} onClick={goBack}>
            {props.t.link.back}
          </a>
        </Footer>
      </div>
    </TextsContext.Provider>
  );
}

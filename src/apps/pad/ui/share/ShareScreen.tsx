import { createMemo, createSignal, onMount, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { Icon } from '#ui/Icon.tsx';
import { Notice } from '#ui/Notice.tsx';
import { LONGEST_CODE, QrCode } from '#ui/QrCode.tsx';
import { ShareButton } from '#ui/ShareButton.tsx';
import { useStore } from '#ui/store.ts';
import { isUnderWay, type Game } from '#pad/rules/game.ts';
import { $games } from '#pad/stores/games.ts';
import { gameInFragment } from '#pad/stores/link.ts';
import { Content, Footer } from '../Frame.tsx';
import { linkTo } from '../links.ts';
import { LetGo } from '../table/LetGo.tsx';
import { listOf, verdictOf } from '../wording.ts';
import { Sharing } from './Sharing.tsx';

/** Uses Back, because the previous history entry has the game even if storage does not. */
function goBack(event: Event): void {
  if (history.length === 1) return;
  event.preventDefault();
  history.back();
}

/** Passes on the game in the address: as a QR code, a link, and once it is over as its standings. */
export function ShareScreen(): JSX.Element {
  const [game, setGame] = createSignal<Game>();
  const [fault, setFault] = createSignal<string>();

  // Includes the game, in case the tab was opened directly at this address.
  const gameHref = (): string => href('pad/game/') + (game() ? location.hash : '');

  onMount(() => {
    const found = gameInFragment(location.hash);
    if (typeof found === 'string') setFault(t.pad.link[found === 'missing' ? 'damaged' : found]);
    else setGame(found);
  });

  return (
    <div class="pad">
      <header class="pad-bar top">
        <a class="button square" href={gameHref()} aria-label={t.pad.scores.close} onClick={goBack}>
          <Icon name="close" />
        </a>
        <h1 class="pad-bar-title">{t.pad.link.share}</h1>
      </header>
      <Content>
        <Show when={fault()}>{(reason) => <Notice>{reason()}</Notice>}</Show>
        <Show when={game()}>{(shown) => <Ways game={shown()} />}</Show>
      </Content>
      <Footer>
        <a class="button primary" href={gameHref()} onClick={goBack}>
          {t.pad.link.back}
        </a>
      </Footer>
    </div>
  );
}

function Ways(props: { game: Game }): JSX.Element {
  const url = createMemo(() => linkTo(props.game));
  const names = (): string => listOf(props.game.players);
  const games = useStore($games, []);
  const own = (): Game | undefined =>
    games().find((game) => game.id === props.game.id && isUnderWay(game));
  return (
    <div class="pad-spread pad-share" data-share-link={url()}>
      <section class="panel centred">
        <Show when={url().length <= LONGEST_CODE} fallback={<p>{t.pad.link.tooLong}</p>}>
          <QrCode text={url()} />
          <p>{t.share.scan}</p>
        </Show>
      </section>
      <section class="panel pad-choices pad-game-actions">
        <h2 translate="no">{isUnderWay(props.game) ? names() : verdictOf(props.game)}</h2>
        <Show when={isUnderWay(props.game)} fallback={<Sharing game={props.game} />}>
          <ShareButton
            label={t.pad.link.send}
            text={fill(t.pad.link.text, { names: names() })}
            url={url()}
          />
        </Show>
        <Show when={own()}>
          {(game) => (
            <>
              <p>{t.pad.link.afterwards}</p>
              <LetGo game={game()} onGone={() => location.replace(href('pad/'))} />
            </>
          )}
        </Show>
      </section>
    </div>
  );
}

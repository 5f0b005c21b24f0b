import { createMemo, createUniqueId, Show, type JSX } from 'solid-js';
import { fill, ordinal, plural } from '#i18n/format.ts';
import { fullHref } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { ShareButton } from '#ui/ShareButton.tsx';
import { StorageNotices } from '#ui/StorageNotices.tsx';
import { useSaved } from '#ui/store.ts';
import { isPlainEnter } from '#platform/input/keys.ts';
import { isRanked, pairsLeft, totalClicks, type Game } from '../rules/game.ts';
import { idOf, INITIALS_LENGTH, placeOf, tidyInitials } from '../rules/records.ts';
import { closeGame, playAgain } from '../stores/game.ts';
import { scores, sign } from '../stores/records.ts';
import { Sticker, Tally } from './Figures.tsx';
import { TopScores } from './Records.tsx';
import { Window } from './Window.tsx';
import './Over.css';

// Longer than after a win: the player is at full speed, and did not see this coming.
const GUARD_MS = 1000;

export function Over(props: { game: Game }): JSX.Element {
  const questionId = createUniqueId();
  const kept = useSaved(scores);
  const place = createMemo(() => placeOf(kept().rows, props.game));
  const initials = (): string =>
    kept().rows.find((row) => idOf(row) === idOf(props.game))?.initials ?? '';
  const boast = (): string =>
    fill(t.dash.over.boast, {
      mode: t.dash.modes[props.game.mode].name,
      points: plural(t.dash.points, props.game.score),
      round: props.game.round.number,
      clicks: plural(t.dash.clicks, totalClicks(props.game)),
    });

  return (
    <Window
      title={t.dash.over.title}
      guardMs={GUARD_MS}
      celebrate={place() === 1}
      onDismiss={closeGame}
    >
      <section class="over">
        <Show when={place()} keyed>
          {(n) => <Sticker>{ordinal(t.dash.over.place, n)}</Sticker>}
        </Show>
        <Tally
          of={[
            [t.dash.figures.score, props.game.score],
            [t.dash.figures.round, props.game.round.number],
            [t.dash.figures.pairsLeft, pairsLeft(props.game.round)],
            [t.dash.figures.clicks, totalClicks(props.game)],
          ]}
        />
        <Show when={place()}>
          <Initials initials={initials()} onSign={(typed) => void sign(props.game, typed)} />
        </Show>
        <h3 id={questionId}>{t.dash.over.again}</h3>
        <div class="row" role="group" aria-labelledby={questionId}>
          <button class="button" type="button" onClick={closeGame}>
            {t.dash.over.no}
          </button>
          <button class="button primary" type="button" onClick={playAgain}>
            {t.dash.over.yes}
          </button>
        </div>
        <StorageNotices />
        <Show when={isRanked(props.game)}>
          <ShareButton label={t.dash.over.share} text={boast()} url={fullHref('dash/')} />
        </Show>
      </section>
      <Show when={isRanked(props.game)}>
        <section class="dash-standings">
          <h3>{t.dash.records.scores}</h3>
          <TopScores mode={props.game.mode} current={place()} />
        </section>
      </Show>
    </Window>
  );
}

interface InitialsProps {
  initials: string;
  onSign: (initials: string) => void;
}

/** Asks for three characters. Each is saved as it is typed, so there is nothing to confirm. */
function Initials(props: InitialsProps): JSX.Element {
  function read(input: HTMLInputElement, isComposing: boolean): void {
    const initials = tidyInitials(input.value);
    // Rewriting the field in the middle of a word makes a phone's keyboard repeat letters.
    if (!isComposing && input.value.toUpperCase() !== initials) input.value = initials;
    props.onSign(initials);
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (!isPlainEnter(event)) return;
    event.preventDefault();
    event.currentTarget.closest('dialog')?.querySelector<HTMLElement>('.primary')?.focus();
  }

  return (
    <label class="initials">
      <span>{t.dash.over.initials}</span>
      <input
        ref={(input) => (input.value = props.initials)}
        class="field"
        type="text"
        maxLength={INITIALS_LENGTH}
        placeholder="–––"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="done"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => read(event.currentTarget, event.isComposing)}
        onChange={(event) => read(event.currentTarget, false)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}

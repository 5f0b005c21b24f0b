import { children, createMemo, on, onMount, Show, type JSX } from 'solid-js';
import { fill, formatTime, phrase } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { urlParams } from '#platform/page/address.ts';
import { Changing } from '#ui/Changing.tsx';
import { inCards } from '#recognizer/wording.ts';
import { PlayerName } from '#recognizer/player/PlayerName.tsx';
import '#recognizer/records/big-time.css';
import { ShareRun } from '#recognizer/records/results/ShareRun.tsx';
import {
  isPlayedBy,
  isSameRun,
  outcomeOf,
  type Entry,
  type League,
} from '#recognizer/rules/league.ts';
import type { TimedDeck } from '#recognizer/run/timed-deck.ts';
import { LeagueTable } from './LeagueTable.tsx';
import { SideBySide } from './SideBySide.tsx';

interface Props {
  league: League;
  sender: Entry;
  deck?: TimedDeck;
  /** Who is about to play. */
  name: string;
  /** The way to play. */
  children: JSX.Element;
}

/** An early link does not say when it was played. */
const cameFirst = (one: Entry, other: Entry): boolean =>
  one.playedAt > 0 && one.playedAt < other.playedAt;

/** Play again names its player. On a phone, the Start that it leads to lies below the tables. */
function showIfAgain(form: HTMLElement): void {
  onMount(() => urlParams().has('name') && form.scrollIntoView({ block: 'center' }));
}

/** A link as a challenge or, for someone who has played its cards, as a reply to compare with. */
export function Standing(props: Props): JSX.Element {
  const form = children(() => props.children);
  // Entries are told apart by identity, and each reading of the prop makes them anew.
  const league = createMemo(() => props.league);
  // The link may be older than the sender's name.
  const sender = createMemo(
    () => league().entries.find((entry) => isSameRun(entry, props.sender)) ?? props.sender,
  );
  // Not as the name is typed, or the field would move and lose the focus.
  const isSender = createMemo(on(sender, (one) => one.isOwn && isPlayedBy(one, props.name)));
  const mine = createMemo(() => {
    if (isSender()) return undefined;
    const own = league().entries.filter(
      (entry) => entry.isOwn && entry.splits.length > 0 && entry !== sender(),
    );
    return own.find((entry) => isPlayedBy(entry, props.name)) ?? own[0];
  });
  const naming = (message: string): JSX.Element =>
    phrase(message, { name: <PlayerName name={sender().name} /> });

  return (
    <Show
      when={mine()}
      fallback={
        <div class="panel narrow centred">
          <h2>{naming(t.challenge.challenges)}</h2>
          <p class="big-time">{formatTime(sender().elapsedMs)}</p>
          <Show when={sender().isPractice}>
            <p>
              <b>{t.challenge.practiceTime}</b>
            </p>
          </Show>
          <p>{fill(t.challenge.pitch, { cards: inCards(league().cardCount) })}</p>
          {form()}
          <Show when={league().entries.length > 1}>
            <LeagueTable entries={league().entries} />
          </Show>
        </div>
      }
    >
      {(own) => (
        <div class="columns reply">
          <div class="panel centred">
            <h2>{naming(t.challenge[cameFirst(sender(), own()) ? 'challenges' : 'replied'])}</h2>
            <p class="outcome">
              <Changing text={t.challenge.standings[outcomeOf(league().entries, own())]} />
            </p>
            <LeagueTable entries={league().entries} mine={own()} />
            <SideBySide mine={own()} rival={sender()} />
          </div>
          <div class="stack">
            <ShareRun
              invitation={{ league: league(), sender: own() }}
              fragment={props.deck?.fragment}
              label={t.challenge.sendOn}
            />
            <div ref={showIfAgain} class="panel centred">
              {form()}
            </div>
          </div>
        </div>
      )}
    </Show>
  );
}

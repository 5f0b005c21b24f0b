import { For, type JSX } from 'solid-js';
import { href } from '../../../i18n/links.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { StorageNotices } from '../../../ui/StorageNotices.tsx';
import { useSaved } from '../../../ui/store.ts';
import type { Face } from '../rules/face.ts';
import type { Mode } from '../rules/ladder.ts';
import { choices } from '../stores/choices.ts';
import { times } from '../stores/records.ts';
import { Card, CardBack } from './Card.tsx';
import { RecordTimes } from './RecordTimes.tsx';
import { Start } from './Start.tsx';
import { useTexts } from './texts.ts';
import { TopScores } from './TopScores.tsx';
import './Lobby.css';

const BUTTERFLY: Face = { type: 'picture', symbol: 'butterfly' };
const HAND = [undefined, BUTTERFLY, undefined, BUTTERFLY, undefined];

/** The page between games: the start window, and the records of the chosen mode. */
export function Lobby(): JSX.Element {
  const { locale, t, site } = useTexts();
  const chosen = useSaved(choices);
  const bests = useSaved(times);
  const mode = (): Mode => chosen().mode ?? 'classic';

  return (
    <div class="page lobby">
      <header class="page-header">
        <a class="button square" href={href(locale, '')} aria-label={site.menu}>
          <Icon name="back" />
        </a>
        <h1 class="title" translate="no">
          {t.title}
        </h1>
      </header>
      <main class="stack">
        <div class="hand">
          <For each={HAND}>{(face) => (face ? <Card face={face} /> : <CardBack />)}</For>
        </div>
        <StorageNotices t={site.storage} />
        <div class="columns">
          <div class="stack">
            <Start mode={mode()} />
            <a class="button" href={href(locale, 'dash/help/')}>
              {t.start.help}
            </a>
          </div>
          <section class="panel">
            <h2>
              {t.records.scores} <small class="muted">{t.modes[mode()].name}</small>
            </h2>
            <TopScores mode={mode()} />
          </section>
          <section class="panel">
            <h2>
              {t.records.times} <small class="muted">{t.modes[mode()].name}</small>
            </h2>
            <RecordTimes mode={mode()} bests={bests().rows} />
          </section>
        </div>
      </main>
    </div>
  );
}

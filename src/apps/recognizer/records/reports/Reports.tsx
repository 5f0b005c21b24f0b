import { createMemo, createSignal, Index, onMount, Show, type JSX } from 'solid-js';
import { loadSprite } from '#art/sprite.ts';
import { fill, plural } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { useStore, useViewChoices } from '#ui/store.ts';
import { Changing } from '#ui/Changing.tsx';
import { Confirm, type Question } from '#ui/Confirm.tsx';
import { handInKey, isFor, type HandIn } from '#recognizer/rules/homework.ts';
import { reportsOf } from '#recognizer/rules/report.ts';
import { Mascot } from '#ui/Mascot.tsx';
import { handIns, homeworks } from '../homework/store.ts';
import { listedHomework, listedRoom, type Listed } from './overview.ts';
import { Names, Paste } from './Paste.tsx';
import { Report } from './Report.tsx';
import './Reports.css';
import { deleteReport, homeworkReportId, roomGames } from './store.ts';

export function Reports(): JSX.Element {
  const games = useStore(roomGames.$all, undefined);
  const sets = useStore(homeworks.$all, undefined);
  const tries = useStore(handIns.$all, undefined);
  const [query, setChoice] = useViewChoices();
  const [asked, setAsked] = createSignal<{ question: Question; onYes: () => void }>();

  /** Nothing until every list has been read: else the page could open on another than the latest. */
  const stored = createMemo(() => {
    const [rooms, homework, all] = [games(), sets(), tries()];
    if (!rooms || !homework || !all) return undefined;
    const reported = homework.filter((set) => set.isSetHere || all.some((one) => isFor(one, set)));
    const reports = [
      ...reportsOf(rooms).map(listedRoom),
      ...reported.map((set) => listedHomework(set, all)),
    ].sort((a, b) => b.at - a.at);
    return { reports, waiting: all.filter((one) => !reported.some((set) => isFor(one, set))) };
  });
  const reports = (): Listed[] => stored()?.reports ?? [];
  const waiting = (): HandIn[] => stored()?.waiting ?? [];
  const wanted = (): string | undefined => query()?.get('report') ?? undefined;
  // A report that is on show stays there when a later one comes, as by "Set as homework" in it.
  const shown = createMemo((before: Listed | undefined) => {
    const chosen = wanted() ?? before?.id;
    return reports().find(({ id }) => id === chosen) ?? reports()[0];
  });
  const overview = createMemo(() => shown()?.open());

  function askToDelete({ id, title, date, counts }: Listed): void {
    const question = {
      ...t.reports.remove,
      title: fill(t.reports.remove.title, { title }),
      body: fill(t.reports.remove.body, { date, counts }),
    };
    function onYes(): void {
      setChoice('report', false);
      void deleteReport(id);
    }
    setAsked({ question, onYes });
  }

  function askToDiscard(): void {
    const keys = new Set(waiting().map(handInKey));
    setAsked({
      question: { ...t.reports.remove, ...t.reports.discard },
      onYes: () => void handIns.change((all) => all.filter((one) => !keys.has(handInKey(one)))),
    });
  }

  onMount(() => void loadSprite());

  return (
    <div class="reports" classList={{ empty: !shown() }}>
      <Paste onShow={(set) => setChoice('report', homeworkReportId(set))} />
      <Show when={waiting().length > 0}>
        <div class="notice waiting">
          <p>
            <Changing text={plural(t.reports.waiting, waiting().length)} />{' '}
            <Names names={[...new Set(waiting().map(({ name }) => name))]} />
          </p>
          <button class="button" type="button" onClick={askToDiscard}>
            {t.reports.discard.yes}
          </button>
        </div>
      </Show>
      <Show when={stored()?.reports.length === 0}>
        <NoReports />
      </Show>
      <Show when={shown()}>
        {(report) => (
          <>
            <List
              reports={reports()}
              shownId={report().id}
              onChoose={(id) => setChoice('report', id)}
            />
            <div class="stack">
              <Show when={wanted() && wanted() !== report().id}>
                <p class="notice" role="status">
                  {t.reports.unknown}
                </p>
              </Show>
              <Show when={report().id} keyed>
                <Show when={overview()}>
                  {(opened) => (
                    <Report
                      of={opened()}
                      onDelete={() => askToDelete(report())}
                      isGridHidden={query()?.get('grid') === 'hidden'}
                      onShowGrid={() => setChoice('grid', false)}
                      isByName={query()?.get('sort') === 'name'}
                      onSort={(isByName) => setChoice('sort', isByName && 'name')}
                    />
                  )}
                </Show>
              </Show>
            </div>
          </>
        )}
      </Show>
      <Show when={asked()} keyed>
        {({ question, onYes }) => (
          <Confirm question={question} onYes={onYes} onClose={() => setAsked()} />
        )}
      </Show>
    </div>
  );
}

function List(props: {
  reports: Listed[];
  shownId: string;
  onChoose: (id: string) => void;
}): JSX.Element {
  const showChosen = (list: HTMLElement): void =>
    onMount(() => list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }));

  return (
    <nav classList={{ single: props.reports.length === 1 }} aria-label={t.reports.all}>
      <h2>{t.reports.all}</h2>
      <ul ref={showChosen}>
        <Index each={props.reports}>
          {(report) => (
            <li>
              <button
                class="button"
                type="button"
                aria-current={report().id === props.shownId || undefined}
                onClick={() => props.onChoose(report().id)}
              >
                <b class="name" dir="auto" translate="no">
                  {report().title}
                </b>
                <small translate="no">{report().date}</small>
                <small class="counts">
                  <Changing text={report().counts} />
                </small>
              </button>
            </li>
          )}
        </Index>
      </ul>
    </nav>
  );
}

/** A sketch of a report, and the way to the first one. */
function NoReports(): JSX.Element {
  return (
    <div class="panel no-reports">
      <div class="sketch" aria-hidden="true">
        <Index each={[0, 1, 2]}>
          {(look) => (
            <p class={`look-${look()}`}>
              <Mascot look={look()} crowned={look() === 0} />
            </p>
          )}
        </Index>
      </div>
      <div class="stack">
        <h2>{t.reports.empty.title}</h2>
        <p>{t.reports.empty.body}</p>
        <p>{t.reports.empty.homework}</p>
        <a class="button primary" href={href('room/')}>
          {t.reports.toRoom}
        </a>
        <a class="button" href={href('decks/')}>
          {t.reports.toDecks}
        </a>
        <p class="muted">{t.reports.empty.elsewhere}</p>
      </div>
    </div>
  );
}

import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { fill, isolated, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { wallNow } from '#platform/clock.ts';
import type { Game } from '#pad/rules/game.ts';
import { regulars } from '#pad/rules/history.ts';
import { faultOf, formOf, guestNames, hasDates, suggestedForm } from '#pad/rules/season-form.ts';
import { termsOf, type Form } from '#pad/rules/season-form.ts';
import { gamesOf, isSameSeason, newSeason, type Season } from '#pad/rules/season.ts';
import { deleteSeason, editSeason, seasonDraft, startSeason } from '#pad/stores/seasons.ts';
import { Footer, MainButton, type Hint } from '../Frame.tsx';
import { Overlay } from '../Overlay.tsx';
import { createConfirmation } from '../questions.tsx';
import { SeasonCard } from './SeasonCard.tsx';
import './SeasonEditor.css';
import { Aliases, Regulars } from './SeasonNames.tsx';

interface Props {
  /** None for a new one. */
  season: Season | undefined;
  /** Unsaved, from an earlier visit. */
  edits?: Partial<Form>;
  seasons: readonly Season[];
  history: readonly Game[];
  /** Called with the season once it is saved, or with none once it is deleted. */
  onDone: (season?: Season) => void;
  onCancel: () => void;
}

function firstForm({ season, history, seasons }: Props): Form {
  if (season) return formOf(season);
  const form = suggestedForm(history, seasons, wallNow());
  const [first, last] = [form.first.slice(0, 4), form.last.slice(0, 4)];
  const year = first === last ? first : `${first}/${last.slice(2)}`;
  return { ...form, name: fill(t.season.editor.suggestion, { year }) };
}

export function SeasonEditor(props: Props): JSX.Element {
  const first = untrack(() => firstForm(props));
  const id = untrack(() => props.season?.ids[0]);
  // Only the changes are kept, so that a link which has come since still gives the other terms.
  const [edits, setEdits] = createSignal(untrack(() => props.edits) ?? {});
  const form = createMemo((): Form => ({ ...first, ...edits() }));
  const opened = untrack(form);
  const [isSaving, setSaving] = createSignal(false);
  function edit(part: Partial<Form>): void {
    const all = setEdits({ ...edits(), ...part });
    seasonDraft.update(() => ({ id, edits: all }));
  }
  const [ask, Confirmation] = createConfirmation();

  const others = (): Season[] =>
    props.seasons.filter((other) => !props.season || !isSameSeason(other, props.season));
  const fault = createMemo(() => (isSaving() ? undefined : faultOf(form(), others())));
  /** The season as it would be saved. */
  const draft = createMemo(() => {
    if (!hasDates(form()) || form().last < form().first) return undefined;
    const terms = termsOf(form(), props.season?.span);
    return { ...newSeason(terms, 0, 0), rulings: props.season?.rulings ?? [] };
  });

  const games = createMemo(() => {
    const season = draft();
    return season ? gamesOf(season, props.history) : [];
  });

  function hint(): Hint {
    const reason = fault();
    if (reason) return { message: t.season.editor.faults[reason], tone: 'bad' };
    return { message: plural(t.season.editor.counted, games().length) };
  }

  async function save(): Promise<void> {
    setSaving(true);
    const { season } = props;
    const terms = termsOf(form(), season?.span);
    if (season) await editSeason(season, terms);
    props.onDone(season ?? (await startSeason(terms)));
  }

  function dismiss(): void {
    const isEdited = JSON.stringify(form()) !== JSON.stringify(first);
    const question = { ...t.pad.questions.discard, body: t.season.editor.lost };
    ask(isEdited ? question : undefined, props.onCancel);
  }

  function forget(season: Season): void {
    const body = fill(t.season.forgetting.body, { name: isolated(season.name) });
    const { onDone } = props;
    ask({ ...t.pad.forgetting, title: t.season.forgetting.title, body }, () => {
      void deleteSeason(season).then(() => onDone());
    });
  }

  return (
    <Overlay title={props.season ? t.season.edit : t.season.start} onDismiss={dismiss}>
      <div class="pad-content">
        <div class="pad-spread pad-season-editor">
          <section class="panel pad-choices">
            <label class="select">
              {t.season.editor.name}
              <input
                class="field"
                type="text"
                autocomplete="off"
                maxLength={24}
                value={opened.name}
                onInput={(event) => edit({ name: event.currentTarget.value })}
              />
            </label>
            <div class="days">
              <For each={['first', 'last'] as const}>
                {(end) => (
                  <label class="select">
                    {t.season.editor[end === 'first' ? 'from' : 'to']}
                    <input
                      class="field"
                      type="date"
                      value={opened[end]}
                      onInput={(event) => edit({ [end]: event.currentTarget.value })}
                    />
                  </label>
                )}
              </For>
            </div>
            <Regulars
              chosen={form().regulars}
              known={regulars(props.history)}
              onChange={(names) => edit({ regulars: names })}
            />
            <Show when={draft()}>
              {(terms) => (
                <Aliases form={form()} guests={guestNames(terms(), props.history)} onEdit={edit} />
              )}
            </Show>
            <Show when={props.season}>
              {(season) => (
                <button class="button danger" type="button" onClick={() => forget(season())}>
                  {t.season.editor.forget}
                </button>
              )}
            </Show>
          </section>
          <Show when={draft()}>
            {(season) => (
              <div class="panel beside">
                <SeasonCard season={season()} games={games()} />
              </div>
            )}
          </Show>
        </div>
      </div>
      <Footer inOverlay hint={hint()}>
        <MainButton
          label={t.pad.table.save}
          disabled={fault() !== undefined}
          paused={isSaving()}
          onPress={() => void save()}
        />
      </Footer>
      <Confirmation />
    </Overlay>
  );
}

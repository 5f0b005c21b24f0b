import { createSignal, Show, type JSX } from 'solid-js';
import { titleOf } from '#decks/any-deck.tsx';
import { isText } from '#decks/rules/item.ts';
import { canBeSent, type OwnDeck } from '#decks/rules/recipe.ts';
import { SpokenLanguages } from '#decks/SpokenLanguages.tsx';
import { fill } from '#i18n/format.ts';
import { fullHref, href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { HOMEWORK_KINDS, MOST_TITLE_LENGTH, type Homework } from '#recognizer/rules/homework.ts';
import { Choice } from '#ui/Choice.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { ChangingNotice } from '#ui/Notice.tsx';
import { homeworkFragment } from './link.ts';
import { SendLink } from './SendLink.tsx';
import { lastSet, keepAsSet, newHomework } from './set.ts';

/** A homework's link, to pass on to a class. */
export function SendHomework(props: { homework: Homework; children?: JSX.Element }): JSX.Element {
  const url = (): string => fullHref('homework/') + homeworkFragment(props.homework);
  const title = (): string => props.homework.title || titleOf(props.homework.deck);
  return (
    <div data-homework-link={url()}>
      <SendLink
        isForClass
        url={url()}
        label={t.setting.send}
        text={fill(t.setting.text, { title: title() })}
      >
        {props.children}
      </SendLink>
    </div>
  );
}

interface Props {
  /** Nothing while it cannot be played. */
  deck?: OwnDeck;
  label?: string;
}

/** The button that sets a deck as homework. The link is there at once, and follows each choice. */
export function SetHomework(props: Props): JSX.Element {
  const [homework, setHomework] = createSignal<Homework>();
  const [isRefused, setRefused] = createSignal(false);
  const [isEarlier, setEarlier] = createSignal(false);
  const [isUnsaved, setUnsaved] = createSignal(false);

  function set(changed: Homework): void {
    setHomework(changed);
    void keepAsSet(changed).then((outcome) => setUnsaved(outcome !== 'saved'));
  }

  function open(): void {
    if (!props.deck || setRefused(!canBeSent(props.deck))) return;
    const [earlier, fresh] = [lastSet(props.deck), newHomework(props.deck)];
    setEarlier(!!earlier);
    const languages = props.deck.languages ?? (earlier ?? fresh).deck.languages;
    set({ ...(earlier ?? fresh), deck: { ...fresh.deck, languages } });
  }

  function setAnew({ deck, kind }: Homework): void {
    setEarlier(false);
    set({ ...newHomework(deck), kind });
  }

  function close(): void {
    setHomework(undefined);
    setRefused(false);
  }

  const Close = (): JSX.Element => (
    <button class="button" type="button" onClick={close}>
      {t.share.close}
    </button>
  );

  return (
    <>
      <button class="button" type="button" disabled={!props.deck} onClick={open}>
        {props.label ?? t.setting.open}
      </button>
      <Show when={isRefused()}>
        <Dialog title={t.setting.title} onDismiss={close}>
          <p data-notice>{t.setting.photos}</p>
          <Close />
        </Dialog>
      </Show>
      <Show when={homework()}>
        {(now) => (
          <Dialog title={t.setting.title} onDismiss={close}>
            <SendHomework homework={now()}>
              <Choice
                name="homework-kind"
                legend={t.setting.how}
                hideLegend
                options={HOMEWORK_KINDS}
                value={now().kind}
                onChoose={(kind) => set({ ...now(), kind })}
              >
                {(kind) => t.setting.kinds[kind]}
              </Choice>
              <input
                class="field"
                type="text"
                dir="auto"
                maxLength={MOST_TITLE_LENGTH}
                aria-label={t.setting.titleField}
                placeholder={t.setting.titleField}
                value={now().title}
                onInput={({ currentTarget }) => set({ ...now(), title: currentTarget.value })}
              />
              <Show
                when={
                  now().kind === 'practice' &&
                  !props.deck?.languages &&
                  now().deck.items.flat().some(isText)
                }
              >
                <details>
                  <summary>{t.setting.speech}</summary>
                  <SpokenLanguages
                    deck={now().deck}
                    onChoose={(languages) => set({ ...now(), deck: { ...now().deck, languages } })}
                  />
                </details>
              </Show>
              <Show when={isEarlier()}>
                <p class="muted">{t.setting.earlier}</p>
                <button class="button" type="button" onClick={() => setAnew(now())}>
                  {t.setting.anew}
                </button>
              </Show>
              <ChangingNotice text={isUnsaved() && t.setting.unsaved} />
            </SendHomework>
            <p class="muted">{t.setting.replies}</p>
            <div class="row">
              <a class="button" href={href('reports/')}>
                {t.setting.reports}
              </a>
              <Close />
            </div>
          </Dialog>
        )}
      </Show>
    </>
  );
}

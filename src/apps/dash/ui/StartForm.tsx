import { onCleanup, onMount, type JSX } from 'solid-js';
import { Choice } from '../../../ui/Choice.tsx';
import { useMounted } from '../../../ui/store.ts';
import type { Face } from '../rules/face.ts';
import { MODES, type Mode } from '../rules/ladder.ts';
import { choose } from '../stores/choices.ts';
import { startGame } from '../stores/game.ts';
import { Card } from './Card.tsx';
import { useTexts } from './texts.ts';
import './StartForm.css';

const FIRST_CARDS: Record<Mode, Face> = {
  classic: { type: 'picture', symbol: 'rocket' },
  twist: { type: 'patch', colour: 'red' },
};

/** The start window: the rules, the mode and the way in. */
export function StartForm(props: { mode: Mode; rules: JSX.Element }): JSX.Element {
  const { t } = useTexts();
  const mounted = useMounted();

  // With nothing in focus, Enter and the arrow keys work as if the mode had it.
  const takeKeys = (form: HTMLFormElement): void =>
    onMount(() => {
      const onKeyDown = (event: KeyboardEvent): void => {
        if (event.target !== document.body || event.repeat || event.altKey || event.metaKey) return;
        if (event.key === 'Enter') {
          event.preventDefault();
          startGame(props.mode);
        } else if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') {
          const other = form.querySelector<HTMLElement>('input:not(:checked)');
          other?.focus();
          other?.click();
          event.preventDefault();
        }
      };
      addEventListener('keydown', onKeyDown);
      onCleanup(() => removeEventListener('keydown', onKeyDown));
    });

  const start = (event: Event): void => {
    event.preventDefault();
    startGame(props.mode);
  };

  return (
    <form ref={takeKeys} class="panel start" onSubmit={start}>
      {props.rules}
      <Choice
        name="mode"
        legend={t.start.mode}
        hideLegend
        options={MODES}
        value={props.mode}
        onChoose={(mode) => choose({ mode })}
      >
        {(mode) => (
          <>
            <span class="sample">
              <Card face={FIRST_CARDS[mode]} />
              <Card face={FIRST_CARDS[mode]} />
            </span>
            <b>{t.modes[mode].name}</b>
            <small>{t.modes[mode].hint}</small>
          </>
        )}
      </Choice>
      <p id="warning" class="warning">
        {t.start.warning}
      </p>
      <button class="button primary" type="submit" aria-describedby="warning" disabled={!mounted()}>
        {t.start.button}
      </button>
    </form>
  );
}

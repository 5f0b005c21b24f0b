// What can be done to a tournament, each after a question.
import { createSignal, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { Confirm, type Question } from '#ui/Confirm.tsx';
import type { Tournament } from '#recognizer/rules/tournament.ts';
import { scoreLine, type Player } from '#recognizer/table/players.ts';
import { RenameButton, RenameDialog } from '#recognizer/records/RenameDialog.tsx';
import { DEFAULT_NAME } from '#recognizer/rules/run.ts';
import { isTaken, playerIn, sidesAt, tournamentStore } from './store.ts';

interface Props {
  question: Question & { label: string };
  /** For the placeholders of the texts. */
  values?: Record<string, string>;
  onYes: () => void;
}

export function Action(props: Props): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  const filled = (text: string): string => fill(text, props.values ?? {});
  return (
    <>
      <button class="button" type="button" onClick={() => setAsking(true)}>
        <Changing text={filled(props.question.label)} />
      </button>
      <Show when={asking()}>
        <Confirm
          question={{
            ...props.question,
            title: filled(props.question.title),
            body: filled(props.question.body),
          }}
          onYes={props.onYes}
          onClose={() => setAsking(false)}
        />
      </Show>
    </>
  );
}

export function Replay(props: { tournament: Tournament }): JSX.Element {
  const sides = (): Player[] => sidesAt(props.tournament, props.tournament.results.length - 1);
  return (
    <Show when={props.tournament.results.at(-1)} keyed>
      {({ scores }) => (
        <Action
          question={t.tournament.replay}
          values={{ score: scoreLine(sides(), scores) }}
          onYes={tournamentStore.takeBack}
        />
      )}
    </Show>
  );
}

export function Rename(props: { tournament: Tournament; player: number }): JSX.Element {
  const [isAsking, setAsking] = createSignal(false);
  const objectionTo = (name: string): string =>
    isTaken(props.tournament, props.player, name)
      ? fill(t.tournament.problems.taken, { name })
      : '';
  return (
    <>
      <RenameButton label={t.rename.open} onClick={() => setAsking(true)} />
      <Show when={isAsking()}>
        <RenameDialog
          title={t.rename.open}
          name={playerIn(props.tournament, props.player).name}
          known={[]}
          effectOf={(name) => ({ body: objectionTo(name), yes: t.rename.save })}
          onName={(name) => name !== DEFAULT_NAME && tournamentStore.rename(props.player, name)}
          onClose={() => setAsking(false)}
        />
      </Show>
    </>
  );
}

import { Show, type JSX } from 'solid-js';
import { useMounted, useSaved, useStore } from '../../../ui/store.ts';
import type { Messages } from '../messages/index.ts';
import { choices } from '../player/choices.ts';
import { $game, giveUp, restart } from './session.ts';
import { AskButton } from '../board/screen/AskButton.tsx';

interface Props {
  t: Messages['controls'];
  menuHref: string;
}

/** Leave, Restart and the reminder. */
export function Controls(props: Props): JSX.Element {
  const mounted = useMounted();
  const game = useStore($game, undefined);
  const chosen = useSaved(choices);
  const leave = (): void => {
    giveUp();
    location.replace(props.menuHref);
  };
  return (
    <>
      <AskButton kind="leave" t={props.t.leave} disabled={!game()} onYes={leave} />
      <AskButton kind="restart" t={props.t.restart} disabled={!game()} onYes={restart} />
      <Show when={mounted() && chosen().reminder}>
        <p class="reminder">{props.t.reminder}</p>
      </Show>
    </>
  );
}

// The parts of a set-up that concern who plays.
import { For, Show, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { uniqueBy } from '../../../../lib/list.ts';
import { nameKey } from '../../../../lib/name.ts';
import { Name } from '../../../../ui/Name.tsx';
import { useMounted } from '../../../../ui/store.ts';
import { WAITS } from '../../rules/waits.ts';
import type { TableMessages } from '../messages/index.ts';

const MOST_OFFERED = 16;

interface OfferProps {
  t: TableMessages;
  known: readonly string[];
  /** Names that are in the game already. */
  taken: readonly string[];
  onTake: (name: string) => void;
}

export function NameOffers(props: OfferProps): JSX.Element {
  const offered = (): string[] =>
    uniqueBy(props.known, nameKey, props.taken).slice(0, MOST_OFFERED);
  return (
    <Show when={offered().length > 0}>
      <div class="table-offers" role="group" aria-label={props.t.known}>
        <For each={offered()}>
          {(name) => (
            <button class="button" type="button" onClick={() => props.onTake(name)}>
              <Name name={name} />
            </button>
          )}
        </For>
      </div>
    </Show>
  );
}

interface WaitProps {
  t: TableMessages;
  name: string;
  seconds: number;
  onChoose: (seconds: number) => void;
}

export function WaitSelect(props: WaitProps): JSX.Element {
  const mounted = useMounted();
  return (
    <select
      class="field table-wait"
      classList={{ set: props.seconds > 0 }}
      aria-label={fill(props.t.wait.label, { name: props.name })}
      disabled={!mounted()}
      onChange={(event) => props.onChoose(Number(event.currentTarget.value))}
    >
      <For each={WAITS}>
        {(n) => (
          <option value={n} selected={n === props.seconds}>
            {n === 0 ? props.t.wait.none : fill(props.t.wait.some, { n })}
          </option>
        )}
      </For>
    </select>
  );
}

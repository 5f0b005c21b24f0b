import { createContext, createMemo, Show, useContext, type Accessor, type JSX } from 'solid-js';
import { phrase } from '../../../i18n/text.ts';
import { Name } from '../../../ui/Name.tsx';
import { splitName } from '../rules/like-names.ts';
import './PlayerName.css';

const NamesContext = createContext<Accessor<readonly string[]>>(() => []);

/** Says whose names the ones inside must be told apart from. */
export function AmongNames(props: {
  names: readonly string[];
  children: JSX.Element;
}): JSX.Element {
  const names = createMemo(() => props.names);
  return <NamesContext.Provider value={names}>{props.children}</NamesContext.Provider>;
}

/** A name that, where it must be cut, keeps what tells it from the others. */
export function PlayerName(props: { name: string }): JSX.Element {
  const names = useContext(NamesContext);
  const parts = createMemo(() => splitName(props.name, names()));
  return (
    <Show when={parts()[1]} fallback={<Name name={props.name} />}>
      <bdi class="name pad-like-name" translate="no">
        <span>{parts()[0]}</span>
        <span>{parts()[1]}</span>
      </bdi>
    </Show>
  );
}

export interface Words {
  message: string;
  name?: string;
  n?: number;
}

/** A message, perhaps about a player. Like `Changing`, it is a new element for each new text. */
export function Sentence(props: Words): JSX.Element {
  const words = createMemo(
    (): Words => ({ message: props.message, name: props.name, n: props.n }),
    undefined,
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  return (
    <Show when={words()} keyed>
      {({ message, name = '', n }) => (
        <span class="pad-sentence">
          {phrase<JSX.Element>(message, { name: <PlayerName name={name} />, n })}
        </span>
      )}
    </Show>
  );
}

import { createSignal, untrack, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { knownSpelling } from '#lib/name.ts';
import { Changing } from '#ui/Changing.tsx';
import { Modal } from '#ui/Modal.tsx';
import { Icon } from '#ui/Icon.tsx';
import { NameField } from '../player/NameField.tsx';
import { DEFAULT_NAME } from '../rules/run.ts';

interface Props {
  title: string;
  name: string;
  /** The names that are offered, and whose spelling is kept. */
  known: readonly string[];
  /** What saving this name would do, and what to call the button that does it. */
  effectOf: (name: string) => { body: string; yes: string };
  onName: (name: string) => void;
  onClose: () => void;
  children?: JSX.Element;
}

export function RenameButton(props: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button
      class="button square"
      type="button"
      aria-label={props.label}
      title={props.label}
      onClick={() => props.onClick()}
    >
      <Icon name="edit" />
    </button>
  );
}

/** Asks whose some results are. */
export function RenameDialog(props: Props): JSX.Element {
  const [typed, setTyped] = createSignal(
    untrack(() => (props.name === DEFAULT_NAME ? '' : props.name)),
  );
  const name = (): string => knownSpelling(typed(), props.known) || DEFAULT_NAME;

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (name() !== props.name) props.onName(name());
    props.onClose();
  }

  return (
    <Modal title={props.title} onDismiss={props.onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <NameField label={t.rename.name} name={typed()} known={props.known} onName={setTyped} />
        <p aria-live="polite">
          <Changing text={props.effectOf(name()).body} />
        </p>
        <div class="row">
          <button class="button" type="button" onClick={() => props.onClose()}>
            {t.rename.cancel}
          </button>
          <button class="button primary" value="confirm">
            <Changing text={props.effectOf(name()).yes} />
          </button>
        </div>
      </form>
      {props.children}
    </Modal>
  );
}

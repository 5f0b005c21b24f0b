import type { JSX } from 'solid-js';
import { Modal } from './Modal.tsx';

export interface Question {
  title: string;
  body: string;
  yes: string;
  no: string;
}

interface Props {
  question: Question;
  onYes: () => void;
  /** Called after either answer, and on Escape. */
  onClose: () => void;
  /** A third way, in which nothing is lost. */
  children?: JSX.Element;
}

/** Asks before something is lost. Render it only while asking; the safe answer has the focus. */
export function Confirm(props: Props): JSX.Element {
  const agree = (): void => {
    props.onYes();
    props.onClose();
  };
  return (
    <Modal title={props.question.title} onDismiss={props.onClose}>
      <p>{props.question.body}</p>
      <div class="row">
        <button class="button" type="button" onClick={() => props.onClose()}>
          {props.question.no}
        </button>
        <button class="button primary" type="button" value="confirm" onClick={agree}>
          {props.question.yes}
        </button>
      </div>
      {props.children}
    </Modal>
  );
}

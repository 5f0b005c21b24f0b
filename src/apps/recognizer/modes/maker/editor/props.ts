import type { MakerTexts } from '../texts.ts';
import type { Editing, Editor } from './store.ts';

/** What every part of the editor is given. */
export interface PartProps {
  t: MakerTexts;
  editor: Editor;
  state: Editing;
}

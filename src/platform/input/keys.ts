/** The key code of a key that an input method has taken. */
const INPUT_METHOD = 229;

/** Enter, but not the one that confirms an input method's word. Safari sends that one late. */
export function isPlainEnter(event: KeyboardEvent): boolean {
  const code: unknown = Reflect.get(event, 'keyCode');
  return event.key === 'Enter' && !event.isComposing && code !== INPUT_METHOD;
}

/** Whether an arrow key leads on (1) or back (-1), in the direction that the page is read. */
export function stepOf(key: string): number | undefined {
  const right = document.dir === 'rtl' ? -1 : 1;
  return { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -right, ArrowRight: right }[key];
}

const FIELDS = 'input, select, textarea';

/** Calls back for a single key, unless a field, a dialog or the browser has a use for it. Returns the way to stop. */
export function onShortcut(key: 'r' | 'enter' | 'escape', callback: () => void): () => void {
  const takenBy = key === 'enter' ? `${FIELDS}, a, button, summary` : FIELDS;
  function onKeyDown(event: KeyboardEvent): void {
    // Autofill sends a `keydown` that has no key.
    if (event.key?.toLowerCase() !== key) return;
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector('dialog[open]') || document.activeElement?.matches(takenBy)) return;
    event.preventDefault();
    callback();
  }
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}

interface Actions {
  takeBack: () => void;
  goOn?: () => void;
  give?: (seat: number) => void;
}

/** Space goes on, a digit gives a point, and Backspace takes back. Returns the way to stop. */
export function onRefereeKeys({ takeBack, goOn, give }: Actions): () => void {
  function actionOf({ key, code }: KeyboardEvent): (() => void) | undefined {
    if (key === ' ') return goOn;
    if (key === 'Backspace') return takeBack;
    // By the key's place too, since a French keyboard has its digits under Shift.
    const digit = Number(/^Digit(\d)$/.exec(code)?.[1] ?? key);
    return give && digit > 0 ? () => give(digit - 1) : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionOf(event);
    if (!action || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    // Or Space would also press the team that was last clicked.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    if (!event.repeat) action();
  }
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}

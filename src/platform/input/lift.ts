/**
 * Calls back as a still finger lifts from a button. A slow phone's click comes several frames
 * later, and not at all if the event is cancelled. A finger that has moved is left to the browser.
 */
export function onLift(button: HTMLButtonElement, callback: (event: Event) => void): void {
  let isStill = false;
  const note = ({ type }: Event): void => {
    isStill = type === 'touchstart';
  };
  button.addEventListener('touchstart', note, { passive: true });
  button.addEventListener('touchmove', note, { passive: true });
  button.addEventListener('touchend', (event) => {
    const isTap = isStill && event.cancelable && event.touches.length === 0;
    if (isTap && !button.disabled) callback(event);
  });
}

/** Calls back when Back or Forward brings the page out of memory. Returns the way to stop. */
export function onRestore(callback: () => void): () => void {
  const listener = (event: PageTransitionEvent): void => {
    if (event.persisted) callback();
  };
  addEventListener('pageshow', listener);
  return () => removeEventListener('pageshow', listener);
}

/** Calls back at what may be the page's last moment: a phone discards hidden tabs unannounced. */
export function onHide(callback: (isLeaving: boolean) => void): () => void {
  // A page that is left is hidden too, in some browsers afterwards.
  let isLeaving = false;
  const watching = new AbortController();
  const options = { signal: watching.signal };
  document.addEventListener(
    'visibilitychange',
    () => document.hidden && callback(isLeaving),
    options,
  );
  addEventListener('pagehide', () => callback((isLeaving = true)), options);
  addEventListener('pageshow', () => (isLeaving = false), options);
  return () => watching.abort();
}

/** Calls back when a hidden page can be seen again. Returns the way to stop. */
export function onShow(callback: () => void): () => void {
  const listener = (): void => void (document.hidden || callback());
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Lets the browser paint and take input in the middle of long work. */
export function yieldToBrowser(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

const FRAME_MS = 17;

/** Calls back once the frame that is being prepared has had time to reach the screen. */
export function afterPaint(callback: () => void): void {
  requestAnimationFrame(() => setTimeout(callback, FRAME_MS));
}

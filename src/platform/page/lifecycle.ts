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

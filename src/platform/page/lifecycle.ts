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
  const listener = (): void => {
    if (document.hidden) callback(false);
  };
  const leave = (): void => callback(true);
  document.addEventListener('visibilitychange', listener);
  addEventListener('pagehide', leave);
  return () => {
    document.removeEventListener('visibilitychange', listener);
    removeEventListener('pagehide', leave);
  };
}

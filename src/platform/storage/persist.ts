/** Asks the browser not to evict the site's data, where asking shows no prompt. */
export function askToPersist(): void {
  // Firefox is the one browser that prompts.
  if (/firefox/i.test(navigator.userAgent)) return;
  navigator.storage?.persist?.().catch(() => undefined);
}

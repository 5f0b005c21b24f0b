export type ShareOutcome = 'shared' | 'copied' | 'cancelled' | 'failed';

/** Hands a line and a link to the system's share sheet, or else to the clipboard. */
export async function share(text: string, url: string): Promise<ShareOutcome> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return 'copied';
  } catch {
    return 'failed';
  }
}

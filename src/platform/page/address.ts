export function urlParams(): URLSearchParams {
  return new URLSearchParams(location.search);
}

/** Whether one of the site's own pages led here. */
export function cameFromSite(): boolean {
  return document.referrer.startsWith(location.origin + import.meta.env.BASE_URL);
}

/** What this tab's history entry holds. It survives a reload, even where storage is blocked. */
export function readHistoryState(): unknown {
  return history.state;
}

export function replaceHistory(state: unknown, url?: string): void {
  try {
    history.replaceState(state, '', url);
  } catch {
    // Safari refuses more than 100 changes in ten seconds; the next one catches up.
  }
}

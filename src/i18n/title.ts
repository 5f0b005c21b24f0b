/** A page's title as the browser's tab shows it. */
export const fullTitle = (title: string, siteName: string): string =>
  title === siteName ? title : `${title} · ${siteName}`;

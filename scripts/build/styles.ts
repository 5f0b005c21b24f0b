import { textAt, type BuiltSite } from './site.ts';

const LINK = /<link rel="stylesheet" href="([^"]+)">/g;
const INLINE_STYLES = '<meta name="inline-styles">';

/**
 * Writes a page's styles into it, if it asks: that saves a round trip before its first paint.
 * The other pages share their style sheets, which keeps the offline cache small.
 */
export function withInlineStyles(html: string, site: BuiltSite): string {
  if (!html.includes(INLINE_STYLES)) return html;
  const sheets = Array.from(html.matchAll(LINK), ([, url = '']) => textAt(url, site).trim());
  if (sheets.length === 0) throw new Error('An entrance page has no style sheet to inline');
  const style = `<style>${sheets.join('')}</style></head>`;
  return html
    .replace(INLINE_STYLES, '')
    .replace(LINK, '')
    .replace('</head>', () => style);
}

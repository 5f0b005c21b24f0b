import { createHash } from 'node:crypto';
import { inlineCode } from './site.ts';

function hashes(html: string, tag: 'script' | 'style'): string {
  const sources = inlineCode(html, tag).map(
    (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return [...new Set(sources)].join(' ');
}

/**
 * Adds a content security policy that allows this origin and the page's own inline code, and
 * nothing else but the server that the live room's page names. It goes first in the head, because a policy covers only what follows it.
 */
export function withPolicy(html: string): string {
  const rooms = /<meta name="rooms-origin" content="([^"]+)"/.exec(html)?.[1];
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${hashes(html, 'script')}`,
    `style-src 'self' ${hashes(html, 'style')}`,
    ...(rooms ? [`connect-src 'self' ${rooms}`] : []),
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
  const charset = '<meta charset="utf-8">';
  if (!html.includes(charset)) throw new Error('A page does not use the site’s head');
  const styled = /<[a-z][^<>]* style="[^<>]*>/.exec(html);
  if (styled)
    throw new Error(`The policy blocks a prerendered style. Set it from script: ${styled[0]}`);
  return html.replace(
    charset,
    `${charset}<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
}

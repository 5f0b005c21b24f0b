import type { APIContext } from 'astro';
import { assetHref, href } from '../../i18n/links.ts';
import { localePaths, type LocaleProps } from '../../i18n/paths.ts';

export const getStaticPaths = localePaths;

export function GET({ props: { locale } }: APIContext<LocaleProps>): Response {
  return Response.json({ scope: assetHref(''), start_url: href(locale, '') });
}

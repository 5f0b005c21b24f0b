import type { APIContext } from 'astro';
import { menuMessages } from '../../apps/recognizer/menu/messages/index.ts';
import { MODES } from '../../apps/recognizer/modes/list.ts';
import { assetHref, href } from '../../i18n/links.ts';
import { localePaths } from '../../i18n/paths.ts';
import { GROUND_COLOURS } from '../../ui/ground.ts';
import { siteMessages } from '../../ui/messages/index.ts';

export const getStaticPaths = localePaths;

const png = (file: string, sizes: string): object => ({
  src: assetHref(file),
  sizes,
  type: 'image/png',
});

export function GET({ locals: { locale } }: APIContext): Response {
  const { siteName, previewAlt } = siteMessages[locale];
  const menu = menuMessages[locale];
  const icon = png('icons/icon-192.png', '192x192');
  const shortcuts = ['play/', 'daily/', 'dash/', 'pad/'];

  return Response.json({
    // One id for every language: they are one app.
    id: assetHref(''),
    scope: assetHref(''),
    // `?app` lets `boot.ts` follow a language chosen after installing.
    start_url: `${href(locale, '')}?app`,
    name: siteName,
    short_name: siteName,
    description: menu.description,
    lang: locale,
    categories: ['games'],
    display: 'standalone',
    theme_color: GROUND_COLOURS.teal.light,
    background_color: GROUND_COLOURS.teal.light,
    icons: [
      icon,
      png('icons/icon-512.png', '512x512'),
      { ...png('icons/maskable-512.png', '512x512'), purpose: 'maskable' },
    ],
    shortcuts: shortcuts.map((route) => ({
      name: MODES.find((mode) => mode.route === route)?.messages[locale].title,
      url: `${href(locale, route)}?app`,
      icons: [icon],
    })),
    screenshots: [
      { ...png('pictures/phone.png', '780x1688'), form_factor: 'narrow', label: previewAlt },
      { ...png('pictures/desktop.png', '1440x900'), form_factor: 'wide', label: previewAlt },
    ],
  });
}

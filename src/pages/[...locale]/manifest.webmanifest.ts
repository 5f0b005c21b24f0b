import { assetHref, href } from '#i18n/links.ts';
import { directionOf, localePaths } from '#i18n/locales.ts';
import { locale, t } from '#i18n/texts.ts';
import { GROUND_COLOURS } from '#ui/ground.ts';

export const getStaticPaths = localePaths;

const png = (file: string, sizes: string): object => ({
  src: assetHref(file),
  sizes,
  type: 'image/png',
});

export function GET(): Response {
  const { siteName, previewAlt } = t.site;
  const icon = png('icons/icon-192.png', '192x192');
  const shortcuts = {
    'play/': t.ranked.title,
    'daily/': t.daily.title,
    'dash/': t.dash.title,
    'pad/': t.pad.title,
  };

  return Response.json({
    // One id for every language: they are one app.
    id: assetHref(''),
    scope: assetHref(''),
    // `?app` lets `boot.ts` follow a language chosen after installing.
    start_url: `${href('')}?app`,
    name: siteName,
    short_name: siteName,
    description: t.menu.description,
    lang: locale(),
    dir: directionOf(locale()),
    categories: ['games'],
    display: 'standalone',
    theme_color: GROUND_COLOURS.teal.light,
    background_color: GROUND_COLOURS.teal.light,
    icons: [
      icon,
      png('icons/icon-512.png', '512x512'),
      { ...png('icons/maskable-512.png', '512x512'), purpose: 'maskable' },
    ],
    shortcuts: Object.entries(shortcuts).map(([route, name]) => ({
      name,
      url: `${href(route)}?app`,
      icons: [icon],
    })),
    screenshots: [
      { ...png('pictures/phone.png', '780x1688'), form_factor: 'narrow', label: previewAlt },
      { ...png('pictures/desktop.png', '1440x900'), form_factor: 'wide', label: previewAlt },
    ],
  });
}

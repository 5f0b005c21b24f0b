import { defineMiddleware } from 'astro:middleware';
import { LOCALES, ROOT_LOCALE } from './i18n/locales.ts';

const LOCALISED = /^\/\[\.\.\.locale\]\/?(.*)$/;

/** Tells every layout and component the language and the route of the page being built. */
export const onRequest = defineMiddleware(({ locals, params, routePattern }, next) => {
  const path = LOCALISED.exec(routePattern)?.[1];
  locals.locale = LOCALES.find((locale) => locale === params.locale) ?? ROOT_LOCALE;
  locals.route = path && `${path}/`;
  return next();
});

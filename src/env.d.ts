declare namespace App {
  /** Set by `middleware.ts`. */
  interface Locals {
    locale: import('./i18n/locales.ts').Locale;
    /** As given to `href`. Only the 404 page has none. */
    route?: string;
  }
}

import { For, type JSX } from 'solid-js';
import { href } from '../i18n/links.ts';
import { LANGUAGE_NAMES, LOCALES, type Locale } from '../i18n/locales.ts';
import { prefer } from '../platform/preferences.ts';

interface Props {
  locale: Locale;
  route: string;
  label: string;
  asButtons?: boolean;
}

/** This page in each language. Following a link is also choosing that language. */
export function Languages(props: Props): JSX.Element {
  return (
    <nav class="row languages" aria-label={props.label}>
      <For each={LOCALES}>
        {(locale) => (
          <a
            classList={{ button: props.asButtons }}
            href={href(locale, props.route)}
            lang={locale}
            hreflang={locale}
            aria-current={locale === props.locale ? 'true' : undefined}
            onClick={() => prefer({ locale })}
          >
            {LANGUAGE_NAMES[locale]}
          </a>
        )}
      </For>
    </nav>
  );
}

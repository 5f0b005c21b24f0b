// Types catch a missing message. These catch what types cannot see inside one.
import { describe, expect, it } from 'vitest';
import { messagesIn } from '#i18n/catalogues.ts';
import { LOCALES } from '#i18n/locales.ts';
import { range } from '#lib/list.ts';
import { needsDeviceFont } from '#ui/font/faces.ts';

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'];

const isPlural = (value) =>
  'other' in value && Object.keys(value).every((key) => CATEGORIES.includes(key));

/** Each message with its path, as a text or as plural forms. */
function leaves(value, path = '') {
  if (typeof value !== 'object' || isPlural(value)) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`));
}

const placeholders = (message) => [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort();

describe('a catalogue', () => {
  it.each(LOCALES.slice(1))('has the placeholders of English in %s', (locale) => {
    const inLanguage = (language) =>
      Object.fromEntries(
        leaves(messagesIn(language)).map(([path, message]) => [path, placeholders(message)]),
      );
    expect(inLanguage(locale)).toEqual(inLanguage('en'));
  });

  it.each(LOCALES)('has the plural forms that Intl gives %s', (locale) => {
    const formsFor = (type) => {
      const rules = new Intl.PluralRules(locale, { type });
      return [...new Set([...range(200).map((n) => rules.select(n)), 'other'])].sort();
    };
    const [counts, places] = [formsFor('cardinal'), formsFor('ordinal')];
    for (const [path, message] of leaves(messagesIn(locale))) {
      if (typeof message === 'string') continue;
      const allowed = path.endsWith('.place') ? [places, ['other']] : [counts];
      expect.soft(allowed, path).toContainEqual(Object.keys(message).sort());
    }
  });

  it.each(LOCALES)('has only letters of the site’s faces in %s', (locale) => {
    const texts = leaves(messagesIn(locale)).flatMap(([, message]) =>
      typeof message === 'string' ? message : Object.values(message),
    );
    expect(texts.filter(needsDeviceFont)).toEqual([]);
    // Only this apostrophe is in the Cyrillic face.
    expect(texts.filter((text) => /\p{sc=Cyrl}['’]\p{sc=Cyrl}/u.test(text))).toEqual([]);
  });

  it.each(LOCALES)('has the decimal mark of %s', (locale) => {
    expect(`1${messagesIn(locale).common.decimalMark}5`).toBe(
      (1.5).toLocaleString(`${locale}-u-nu-latn`),
    );
  });
});

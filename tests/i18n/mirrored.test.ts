import { beforeEach, expect, it } from 'vitest';
import { messagesIn } from '#i18n/catalogues.ts';
import { fill, formatDate, formatWeekday, plural, unmirrored } from '#i18n/format.ts';
import { readLanguageFrom } from '#i18n/texts.ts';
import { needsDeviceFont } from '#ui/font/faces.ts';

beforeEach(() => readLanguageFrom(() => ({ locale: 'ar', messages: messagesIn('en') })));

it.each([
  ['−10', '\u2068−10\u2069'],
  ['Ann B.', '\u2068Ann B.\u2069'],
  ['يوسف', 'يوسف'],
  ['0:14.82', '0:14.82'],
  ['https://example.org/ar/', 'https://example.org/ar/'],
])('keeps %s in its own order in an Arabic sentence', (value, shown) => {
  expect(fill('{value}', { value })).toBe(shown);
});

it('keeps a sum reading from the left', () => {
  expect(unmirrored('90 + 40')).toBe('\u206690 + 40\u2069');
});

it('has six forms, and the clock’s digits', () => {
  const forms = { zero: 'z', one: 'o', two: 't', few: 'f{n}', many: 'm{n}', other: 'x{n}' };
  expect([0, 1, 2, 3, 11, 100].map((n) => plural(forms, n)).join()).toBe('z,o,t,f3,m11,x100');
  expect(formatDate(new Date(2027, 2, 15))).toContain('2027');
  expect(formatWeekday(new Date(2027, 2, 15))).toHaveLength(1);
});

it('sets a word in one face: the site’s if it has every letter', () => {
  expect(['cœur', 'niño', 'Đurđa', 'пʼять ґав', 'كَلْب'].filter(needsDeviceFont)).toEqual([]);
  expect(['Łódź', 'қала', 'молоко́', 'پدر', '猫'].every(needsDeviceFont)).toBe(true);
});

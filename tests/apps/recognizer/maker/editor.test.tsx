// @vitest-environment jsdom
import { cleanup, fireEvent, render, within } from '@solidjs/testing-library';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { following } from '#decks/rules/copies.ts';
import { range } from '#lib/list.ts';
import { DeckEditor } from '#recognizer/maker/editor/DeckEditor.tsx';
import { inFreshTab, stored, storeElsewhere } from '../../../platform/tab.ts';

const screen = within(document.body);

// jsdom neither fetches the drawings nor decodes a picture. Here a file's name is its picture.
vi.mock('#art/sprite.ts', () => ({ useDrawings: () => () => true }));
vi.mock('#platform/photos/shrink.ts', async (original) => ({
  ...(await original()),
  openPicture: async ({ name }) => ({ name, close() {} }),
  shrink: ({ name }) => `data:image/jpeg;base64,${btoa(name)}`,
}));

inFreshTab();
beforeEach(() => {
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
  HTMLImageElement.prototype.decode = async () => undefined;
  URL.createObjectURL = () => 'blob:photo';
  render(() => <DeckEditor uses={[]} />);
});
afterEach(() => {
  cleanup();
  // A store lets go of the window a second after its last listener has gone.
  vi.advanceTimersByTime(5000);
});

const list = () => document.querySelector('textarea');
const type = (value) => fireEvent.input(list(), { target: { value } });
const items = () =>
  [...document.querySelectorAll('[data-item]')].map(({ dataset }) => dataset.item);
const notice = (text) =>
  [...document.querySelectorAll('[data-notice]')]
    .map(({ textContent }) => textContent)
    .find((said) => said.includes(text));

it('names what cannot go on a card, and leaves the list alone after a huge paste', () => {
  const long = 'Rindfleischetikettierungsüberwachung';
  type(['Sun', 'moon', long, 'sun'].join('\n'));
  expect(notice('30 characters')).toContain(long);
  expect(screen.getByText('Practise').disabled).toBe(true);
  expect(document.body.textContent).toContain('Add 4 more items to play.');

  type('word\n'.repeat(100_000));
  expect(notice('has 500,000 characters')).toBeDefined();
  expect(items()).toEqual(['Sun', 'moon', 'sun']);
});

it('follows a second tab, and says when that deletes the deck', () => {
  type('one');
  const { version, decks } = stored('decks');
  const edited = following({ ...decks[0], words: 'one\ntwo' }, decks[0]);
  storeElsewhere('decks', { version, decks: [edited] });
  expect(list().value).toBe('one\ntwo');
  storeElsewhere('decks', { version, decks: [] });
  expect(notice('has been deleted')).toBeDefined();
  expect(list().value).toBe('one\ntwo');
});

it('takes 57 photos, and names the one too many', async () => {
  const files = range(58).map((n) => new File([''], `photo-${n}.jpg`));
  fireEvent.change(document.querySelector('[type="file"][multiple]'), { target: { files } });
  await vi.waitFor(() => expect(notice('at most 57 photos')).toContain('photo-57.jpg'), 25_000);
  expect(items()).toHaveLength(57);
});

it('shows each face and note, and a repeated line once', () => {
  type(['猫\tmāo\tcat', '火\thuǒ\tfire', '猫\tmāo\tcat'].join('\n'));
  const [first, ...others] = document.querySelectorAll('[data-item]');
  expect(others).toHaveLength(1);
  expect(
    [...first.querySelectorAll('[data-face], small')].map((part) => part.textContent).sort(),
  ).toEqual(['cat', 'māo', '猫']);
  expect(
    [...first.querySelectorAll('.device-font')].map((part) => part.textContent).sort(),
  ).toEqual(['māo', '猫']);
});

it('leaves a photo its name when the new one grows too long', async () => {
  const files = [new File([''], 'oma.jpg')];
  fireEvent.change(document.querySelector('[type="file"][multiple]'), { target: { files } });
  await vi.waitFor(() => expect(items()).toHaveLength(1));
  const name = screen.getByLabelText('Name for Photo 1');
  fireEvent.input(name, { target: { value: 'Oma' } });
  fireEvent.focus(name);
  for (const length of [29, 30, 31])
    fireEvent.input(name, { target: { value: 'x'.repeat(length) } });
  expect(notice('30 characters')).toContain('xxx');
  expect(items()).toEqual(['Photo 1 = Oma']);
});

it.each([
  [3, false, false],
  [16, true, true],
  [100, false, true],
  [400, false, false],
])('shares %i pairs with a QR code: %s, as a link: %s, and as a file', (count, asCode, asLink) => {
  HTMLDialogElement.prototype.showModal = () => undefined;
  type(
    range(count)
      .map((n) => `word ${n} = Wort ${n}`)
      .join('\n'),
  );
  fireEvent.click(screen.getByText('Share'));
  expect(!!document.querySelector('.qr-code')).toBe(asCode);
  expect(!!screen.queryByText('Share a link')).toBe(asLink);
  expect(screen.getByText('Save as a file')).toBeDefined();
});

// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withoutLocalState } from '#pad/rules/copies.ts';
import { tablesOf } from '#pad/rules/table.ts';
import { decodeGame, encodeGame } from '#pad/stores/link.ts';
import { range } from '#lib/list.ts';
import { seeded } from '#lib/random.ts';
import { LONGEST_CODE } from '#ui/QrCode.tsx';
import { checksum } from '#lib/link-code.ts';
import family from '../samples/game-3-family.json';
import sample from '../samples/game-2.json';
import sample3 from '../samples/game-3.json';
import { gameIn, gameOf, named, ownKind, playOn, playRound, totals } from '../table.ts';

const CODE = readFileSync('tests/apps/pad/samples/link-1.txt', 'utf8').trim();

const signed = (text) => text + checksum(text);

test('the saved link opens its game, less the edits that were not saved', () => {
  expect(decodeGame(CODE)).toEqual({ ...sample.games[0], correction: undefined, draft: undefined });
});

test('the saved link of version 2 opens with what its game has replaced', () => {
  const code = readFileSync('tests/apps/pad/samples/link-2.txt', 'utf8').trim();
  expect(decodeGame(code)).toEqual({ ...withoutLocalState(sample3.games[0]), rivals: undefined });
});

test('a link cut anywhere, or with any character changed, is refused', () => {
  const cut = range(CODE.length).map((length) => CODE.slice(0, length));
  const changed = [...CODE].map(
    (sign, at) => CODE.slice(0, at) + (sign === 'a' ? 'b' : 'a') + CODE.slice(at + 1),
  );
  expect(new Set([...cut, ...changed].map(decodeGame))).toEqual(new Set(['damaged']));
});

test('what a message adds after a link is ignored', () => {
  for (const end of ['.', ')', '!%20']) expect(decodeGame(CODE + end)).toEqual(decodeGame(CODE));
});

test('a newer link is told from one that holds no game', () => {
  expect(decodeGame(signed(`4${CODE.slice(1, -8)}`))).toBe('newer');
  for (const json of ['[]', '{}', '[1,1,1,[],{},[],"","","deal",0,false]', 'no']) {
    const payload = Buffer.from(json).toString('base64url');
    for (const version of '13') expect(decodeGame(signed(version + payload))).toBe('damaged');
  }
});

test('a whole game with long names is short enough for a phone to scan', () => {
  const players = named([
    'Maximiliane-Charlotte W.',
    'Bartholomew Featherstone',
    'Anastasija Kovačević',
  ]);
  expect(encodeGame(playOn({ ...gameOf(3), players }, 20)).length).toBeLessThan(600);
});

test('the saved link of version 3 opens a game of a table’s own, as it was stored', () => {
  const game = decodeGame(readFileSync('tests/apps/pad/samples/link-3.txt', 'utf8').trim());
  expect(game).toEqual(family.games[0]);
  expect(totals(game)).toEqual([50, -3, 10]);
});

test('the longest game of eight fits a code that a phone can scan', () => {
  const random = seeded(1);
  const below = (count) => Math.floor(random() * count);
  const names =
    'Maximiliane Bartholomew Anastasija Christopher Wilhelmina Krešimir Josephine Leopold';
  const kind = ownKind({ pack: 120, hands: 'downUp' });
  const start = { ...gameIn(kind, 8, { evenGuesses: true }), players: named(names.split(' ')) };
  const game = tablesOf(start).reduce(
    (next, { cards }) => {
      const winners = range(cards).map(() => below(8));
      const tricks = range(8).map((seat) => winners.filter((winner) => winner === seat).length);
      return playRound(next, { guesses: tricks.map(() => below(Math.min(cards, 4) + 1)), tricks });
    },
    { ...start, id: 4_000_000_000, startedAt: 1_798_611_219_000, changedAt: 1_798_622_345_678 },
  );
  const url = `https://somebody.github.io/recognizer/de/pad/game/#game=${encodeGame(game)}`;
  expect(game.rounds).toHaveLength(29);
  expect(url.length).toBeLessThanOrEqual(LONGEST_CODE);
  expect(totals(decodeGame(encodeGame(game)))).toEqual(totals(game));
});

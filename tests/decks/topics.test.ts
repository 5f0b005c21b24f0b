import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { CONFUSABLE, NAME_LANGUAGES, TOPIC_IDS, TOPICS } from '#art/dictionary/index.ts';
import { $names } from '#art/dictionary/load.ts';
import { namesIn } from '#art/names.ts';
import { deckFragment, deckInFragment } from '#decks/link.ts';
import { topicDeck } from '#decks/own.ts';
import { itemOf } from '#decks/rules/faces.ts';
import { drawingsFor, search } from '#decks/rules/lookup.ts';
import { canFillTable } from '#decks/rules/recipe.ts';
import { topicIn, topicQuery } from '#decks/rules/topic.ts';
import { deckContent, playable } from '#decks/store.ts';
import { derive } from '#recognizer/maker/editor/derive.ts';
import { median, range, sum } from '#lib/list.ts';
import { deckOf } from '#recognizer/rules/any-deck.ts';
import { cardAt, deal, DEAL_VERSION } from '#recognizer/rules/deal.ts';
import { cornersOf, gapBetween, gapToEdge } from '../apps/recognizer/rules/geometry.ts';

const NAMES = Object.fromEntries(NAME_LANGUAGES.map((language) => [language, namesIn(language)]));
$names.set(NAMES);
afterAll(() => $names.set({}));

const choiceIn = (query) => topicIn(new URLSearchParams(query));
const deckAt = (query) => topicDeck(choiceIn(query));

describe.each(TOPIC_IDS)('the topic %s', (topic) => {
  const recipe = deckAt(`topic=${topic}`);
  const deck = deckOf(recipe);
  const dealt = deal({ deck, dealVersion: DEAL_VERSION, seed: 7, cardCount: 60 });
  const cards = range(60).map((index) => cardAt(dealt, index));
  const drawingsOn = (card) => card.map(({ id }) => itemOf(recipe, id)[0].symbol);

  it('keeps the layout’s limits on gaps and ink', () => {
    const gaps = cards.flatMap((card) => {
      const shapes = card.map((placed) => cornersOf(placed, deck.outlineOf(placed)));
      const between = shapes.flatMap((one, at) =>
        shapes.slice(0, at).map((other) => gapBetween(one, other)),
      );
      return [...between, ...shapes.map(gapToEdge)];
    });
    const inks = cards.map(
      (card) => sum(card.map((placed) => placed.radius ** 2 * deck.outlineOf(placed).ink)) / 100,
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
    expect(Math.min(...inks)).toBeGreaterThanOrEqual(35);
    expect(median(inks)).toBeGreaterThanOrEqual(43);
  });

  it('deals every drawing, and never two that are easily confused in one pair', () => {
    expect(new Set(cards.flatMap(drawingsOn))).toEqual(new Set(TOPICS[topic]));
    for (const index of range(59)) {
      const shown = new Set(cards.slice(index, index + 2).flatMap(drawingsOn));
      expect(CONFUSABLE.filter((group) => group.filter((id) => shown.has(id)).length > 1)).toEqual(
        [],
      );
    }
  });

  it('fills a table in every language', () => {
    const queries = NAME_LANGUAGES.flatMap((words) => [words, `en,${words}`]);
    const fails = (words) => !canFillTable(deckAt(`topic=${topic}&words=${words}`));
    expect(queries.filter(fails)).toEqual([]);
  });
});

describe('a topic in an address', () => {
  it.each([
    ['topic=farm-animals', [{ symbol: 'dog' }]],
    ['topic=farm-animals&words=de', [{ symbol: 'dog' }, 'der Hund']],
    ['topic=Farm-Animals&words=DE&articles=no', [{ symbol: 'dog' }, 'Hund']],
    ['topic=farm-animals&words=en,es', ['dog', 'el perro']],
  ])('%s begins with %j, and is written as it is read', (query, item) => {
    expect(deckAt(query).items[0]).toEqual(item);
    expect(choiceIn(topicQuery(choiceIn(query)))).toEqual(choiceIn(query));
  });

  it.each(['topic=', 'topic=dragons', 'topic=fruit&words=tlh', 'topic=fruit&words=en,de,fr'])(
    '%s is refused',
    (query) => expect(choiceIn(query)).toBeUndefined(),
  );

  it('joins an elided article to its word', () => {
    expect(deckAt('topic=farm-animals&words=fr').items).toContainEqual([
      { symbol: 'bird' },
      "l'oiseau",
    ]);
  });

  it('mixes all topics, each drawing once, and travels in a link', () => {
    const deck = deckAt(`topic=${TOPIC_IDS}&words=uk`);
    expect(deck.items).toHaveLength(new Set(Object.values(TOPICS).flat()).size);
    expect(deckInFragment(deckFragment(deck))).toMatchObject({
      items: deck.items,
      alike: deck.alike,
    });
  });
});

it('keeps a drawing apart from its own name, also where the names are not at hand', () => {
  const content = deckContent.parse({
    words: 'die Kuh\nx\ny\nz\nu\nv\nw',
    pictures: [[{ symbol: 'cow' }]],
  });
  const { deck } = derive({ ...content, id: 'farm', changedAt: 1 });
  expect(deck.namesakes).toEqual([['cow', 'Kuh']]);
  $names.set({});
  onTestFinished(() => $names.set(NAMES));
  expect(deckInFragment(deckFragment(playable(deck))).alike).toEqual([[0, 1]]);
});

describe('finding drawings for a list', () => {
  const found = (list) =>
    drawingsFor(
      list.split('; ').map((line) => line.split(' = ')),
      NAMES,
      NAME_LANGUAGES,
    ).drawings;

  it.each([
    [
      'die Hose; ROCK; das T-Shirt; Socken; Hut (m); Kleid, das; Mode',
      ['trousers', 'skirt', 't-shirt', 'sock', 'hat', 'dress', undefined],
    ],
    ['apples; a pear; orange; the bananas', ['apple', 'pear', 'orange', 'banana']],
    ['red; blue; orange; green', ['red', 'blue', 'orange-colour', 'green']],
    ['cat; mouse; dog', ['cat', 'mouse', 'dog']],
    ['keyboard; mouse; computer; ruler', ['keyboard', 'computer-mouse', 'computer', 'ruler']],
    ['le chat; l’oiseau; du pain; une vache', ['cat', 'bird', 'bread', 'cow']],
    ['to run; to jump; to think', ['run', 'jump', undefined]],
    ['الكَلْب; قطة; 不', ['dog', 'cat', undefined]],
    ['dog = Hund; bank = Ufer; cow = Kuh', ['dog', undefined, 'cow']],
  ])('reads %s', (list, drawings) => expect(found(list)).toEqual(drawings));

  it('takes no word of an unknown list for a look-alike in another language', () => {
    expect(found('Gift; Angst; Mut; Zeit; Ruhe; Sinn; Ziel').filter(Boolean)).toEqual([]);
  });

  it('gives a drawing to one word only, its own name first', () => {
    expect(found('puppy; dog; cow')).toEqual([undefined, 'dog', 'cow']);
  });

  it.each(NAME_LANGUAGES)('gives each topic’s names in %s their own drawings', (language) => {
    for (const topic of TOPIC_IDS) {
      const words = deckAt(`topic=${topic}&words=${language}`).items.map((item) => item.slice(1));
      expect(drawingsFor(words, NAMES, NAME_LANGUAGES).drawings).toEqual(TOPICS[topic]);
    }
  });

  it('searches every language, by a word’s beginning too', () => {
    expect(search('el perro', NAMES)[0]).toBe('dog');
    expect(search('umbr', NAMES)).toContain('umbrella');
  });
});

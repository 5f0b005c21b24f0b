import { range } from '#lib/list.ts';
import { median, ms, onPhone, type Figures } from './phone.ts';
import { practise, type Practice } from './photos.ts';
import { times } from './turns.ts';

const ROUNDS = 9;

function keptDeck(id: string, count: number): object {
  const items = range(count).map((n) => [`word ${1000 + n}`, `Wort ${1000 + n}`]);
  const words = items.map((item) => item.join(' = ')).join('\n');
  return { id, name: id, changedAt: 1, words, pictures: [], items };
}

const DECKS = [keptDeck('short', 13), keptDeck('full', 57), keptDeck('long', 1000)];

/** A card of eight words costs more than one of four, so the long list is played with either. */
const QUERIES = ['short', 'long&symbols=4', 'full', 'long'];

const against = (ours: Practice[], theirs: Practice[]): string =>
  (['start', 'presses'] as const)
    .map((what) => {
      const [one, other] = [ours.flatMap((p) => p[what]), theirs.flatMap((p) => p[what])];
      return `${what} ${ms(median(one))}, ${times(one, other)}`;
    })
    .join('; ');

/** Practice with 1,000 pairs, in turns with the shortest decks that have cards as full. */
export const longDeck = (site: string): Promise<Figures> =>
  onPhone(async ({ page, slowDown }) => {
    await page.goto(`${site}icons/icon-192.png`);
    const stored = JSON.stringify({ version: 2, decks: DECKS });
    await page.evaluate((text) => localStorage.setItem('recognizer:decks', text), stored);
    await slowDown();
    const played = QUERIES.map((): Practice[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, query] of QUERIES.entries())
        played[at]?.push(await practise(page, `${site}practice/?deck=${query}`));
    }
    const [short = [], lowered = [], full = [], long = []] = played;
    return {
      '1,000 pairs against 13, 4 a card': against(lowered, short),
      '  8 a card, against 57 pairs': against(long, full),
      '  8 a card, against 13 pairs with 4': against(long, short),
    };
  });

/** Practice with the largest topic, and with a mix that fills cards of eight, in turns with the main deck. */
export const topic = (site: string): Promise<Figures> =>
  onPhone(async ({ page, slowDown }) => {
    await slowDown();
    const [largest, mixed, symbols]: [Practice[], Practice[], Practice[]] = [[], [], []];
    while (symbols.length < ROUNDS) {
      largest.push(await practise(page, `${site}practice/?topic=meals-and-drinks`));
      mixed.push(await practise(page, `${site}practice/?topic=wild-animals,vehicles,fruit`));
      symbols.push(await practise(page, `${site}practice/?symbols=8`));
    }
    return {
      'A topic against the main deck': against(largest, symbols),
      '  three topics mixed': against(mixed, symbols),
    };
  });

// The practice on this page. Nothing is stored; the tab keeps it through a reload.
import { atom } from 'nanostores';
import * as z from 'zod/mini';
import { seed, wholeNumber } from '../../../../platform/storage/format.ts';
import { readHistoryState, replaceHistory } from '../../../../platform/page/address.ts';
import { freshSeed } from '../../../../platform/seed.ts';
import { PRACTICE_CARDS, SYMBOLS_A_CARD, type SymbolsACard } from '../../rules/small-decks.ts';

const schema = z.object({
  symbols: z.literal(SYMBOLS_A_CARD),
  seed,
  matches: wholeNumber(PRACTICE_CARDS - 1),
});

export type Practice = z.infer<typeof schema>;

export const $practice = atom<Practice | undefined>();

function show(practice: Practice | undefined): void {
  replaceHistory(practice ?? null);
  $practice.set(practice);
}

export function startPractice(symbols: SymbolsACard): void {
  show({ symbols, seed: freshSeed(), matches: 0 });
}

export function resumePractice(): void {
  $practice.set(z.safeParse(schema, readHistoryState()).data);
}

export function countMatch(): void {
  const practice = $practice.get();
  show(practice && { ...practice, matches: practice.matches + 1 });
}

export const leavePractice = (): void => show(undefined);

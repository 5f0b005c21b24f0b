import { MAX_SEED } from '../../../lib/random.ts';
import { DEAL_VERSION } from './deal.ts';
import { sizeIn, type Size } from './run.ts';

/** What the play page's address asks for. A seed makes it a replay. */
export interface PlayRequest {
  cards?: Size;
  seed?: number;
}

export type BadRequest = 'cards' | 'seed' | 'deal';

export function readRequest(params: URLSearchParams): PlayRequest | BadRequest {
  const [count, seed, deal] = [params.get('cards'), params.get('seed'), params.get('deal')];
  const cards = sizeIn(count);
  if (count !== null && !cards) return 'cards';
  if (seed !== null && !(/^\d+$/.test(seed) && Number(seed) <= MAX_SEED)) return 'seed';
  if (deal !== null && deal !== String(DEAL_VERSION)) return 'deal';
  return { cards, seed: seed === null ? undefined : Number(seed) };
}

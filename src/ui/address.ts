import { createSignal, onMount, type Accessor } from 'solid-js';
import { urlParams } from '../platform/page/address.ts';

/** The page's query, which a prerendered page does not have. */
export function useQuery(): Accessor<URLSearchParams | undefined> {
  const [query, setQuery] = createSignal<URLSearchParams>();
  onMount(() => setQuery(urlParams()));
  return query;
}

import { createSignal, For, Show, type JSX } from 'solid-js';
import { fill } from '../../../i18n/text.ts';
import { itemAt } from '../../../lib/list.ts';
import { isMotionReduced } from '../../../platform/preferences.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { move, type Player } from '../rules/players.ts';
import { changeSetup } from '../stores/setup.ts';
import { Seat } from './Seat.tsx';
import './Seating.css';
import { useTexts } from './texts.ts';

const SLIDE: KeyframeAnimationOptions = { duration: 180, easing: 'ease-out' };

/** Makes a change that reorders rows, then slides each from where it was. */
function slide(rows: readonly HTMLElement[], change: () => void): void {
  const tops = rows.map((row) => row.offsetTop);
  change();
  if (isMotionReduced()) return;
  rows.forEach((row, index) => {
    const from = itemAt(tops, index) - row.offsetTop;
    if (from !== 0) row.animate({ translate: [`0 ${from}px`, '0 0'] }, SLIDE);
  });
}

/** Step 2: the order round the table. */
export function Seating(props: { players: readonly Player[] }): JSX.Element {
  const { t } = useTexts();
  const [news, setNews] = createSignal('');
  const names = (): string[] => props.players.map(({ name }) => name);

  function shift(button: HTMLElement, name: string, way: 'up' | 'down'): void {
    const row = button.closest('li');
    const rows = [...(button.closest('ol')?.querySelectorAll('li') ?? [])];
    slide(rows, () =>
      changeSetup(({ players }) => ({ players: move(players, name, way === 'up' ? -1 : 1) })),
    );
    setNews(fill(t.setup.seated, { name, n: names().indexOf(name) + 1 }));
    // Moving a row drops its focus, and at either end the pressed button is gone.
    (button.isConnected ? button : row?.querySelector('button'))?.focus();
  }

  const arrow = (name: string, way: 'up' | 'down'): JSX.Element => (
    <button
      class="button square small"
      type="button"
      aria-label={fill(t.setup[way], { name })}
      onClick={(event) => shift(event.currentTarget, name, way)}
    >
      <Icon name={way} />
    </button>
  );

  return (
    <>
      <ol class="seats">
        <For each={names()}>
          {(name, seat) => (
            <li data-player={name}>
              <Show when={props.players.find((player) => player.name === name)}>
                {(player) => <Seat player={player()}>{seat() === 0 && t.setup.dealsFirst}</Seat>}
              </Show>
              <div class="arrows">
                <Show when={seat() > 0} fallback={<span />}>
                  {arrow(name, 'up')}
                </Show>
                <Show when={seat() < props.players.length - 1}>{arrow(name, 'down')}</Show>
              </div>
            </li>
          )}
        </For>
      </ol>
      <p class="visually-hidden" role="status">
        {news()}
      </p>
    </>
  );
}

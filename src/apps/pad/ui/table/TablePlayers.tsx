import { For, Show, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { range } from '../../../../lib/list.ts';
import { Changing } from '../../../../ui/Changing.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { arrivalRound } from '../../rules/changes.ts';
import { addLatecomer, dealersIn, isSheetFull } from '../../rules/draft.ts';
import { isUnderWay, type Draft, type Game } from '../../rules/game.ts';
import { MOST_ON_SHEET, tidy } from '../../rules/players.ts';
import { editDraft } from '../../stores/session.ts';
import { Select } from '../Select.tsx';
import { useTexts } from '../texts.ts';
import { PlayerRow } from './PlayerRow.tsx';

interface Props {
  game: Game;
  draft: Draft;
}

/** Who is at the table: their names, their seats, who deals, and who comes or goes. */
export function TablePlayers(props: Props): JSX.Element {
  const { t } = useTexts();
  let list: HTMLElement | undefined;
  const everyone = (): number[] => range(props.draft.players.length);
  const away = (): number[] => everyone().filter((player) => !props.draft.order.includes(player));
  const rows = (): number[] =>
    isUnderWay(props.game) ? [...props.draft.order, ...away()] : everyone();
  const dealers = (): number[] => dealersIn(props.game, props.draft);
  const arrival = (): number => arrivalRound(props.game);

  function add(): void {
    editDraft(addLatecomer);
    list?.querySelectorAll<HTMLElement>('[type="text"]')[props.draft.order.length - 1]?.focus();
  }

  return (
    <section class="panel pad-choices">
      <h2>
        <Changing text={isUnderWay(props.game) ? t.table.players : t.table.names} />
      </h2>
      <ol ref={(element) => (list = element)} class="pad-player-rows" tabindex="-1">
        <For each={rows()}>
          {(index) => (
            <Show when={props.draft.players[index]}>
              {(player) => <PlayerRow {...props} index={index} player={player()} />}
            </Show>
          )}
        </For>
      </ol>
      <Show when={isUnderWay(props.game)}>
        <Show
          when={!isSheetFull(props.draft)}
          fallback={<p class="muted">{fill(t.table.sheetFull, { n: MOST_ON_SHEET })}</p>}
        >
          <button class="button" type="button" onClick={add}>
            <Icon name="plus" />
            {t.table.add}
          </button>
        </Show>
        <Show when={arrival() > props.game.rounds.length + 1}>
          <p class="muted">
            <Changing text={fill(t.table.fromNextRound, { n: arrival() })} />
          </p>
        </Show>
        <Select
          label={t.table.dealer}
          options={props.draft.order.filter((player) => dealers().includes(player))}
          value={dealers()[0] ?? 0}
          textOf={(player) => tidy(props.draft.players[player]?.name ?? '') || t.table.newcomer}
          onChoose={(dealer) => editDraft((draft) => ({ ...draft, dealer }))}
        />
      </Show>
    </section>
  );
}

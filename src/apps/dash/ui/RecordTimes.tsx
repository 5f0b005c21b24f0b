import { For, Show, type JSX } from 'solid-js';
import { range } from '../../../lib/list.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { beatsRecord, rungOf, TOP_ROUND, type Mode, type Rung } from '../rules/ladder.ts';
import { bestMs, type BestTime } from '../rules/records.ts';
import { timeAllowed, timeTaken, useTexts } from './texts.ts';
import './Records.css';

/** A mode's rounds with their record times and, where given, the player's own. */
export function RecordTimes(props: { mode: Mode; bests?: readonly BestTime[] }): JSX.Element {
  const texts = useTexts();
  const { t } = texts;
  const rounds = (): number[] => {
    const later = props.bests?.filter(
      ({ mode, round }) => mode === props.mode && round > TOP_ROUND,
    );
    return [
      ...range(TOP_ROUND).map((index) => index + 1),
      ...(later ?? []).map((best) => best.round),
    ];
  };
  return (
    <div
      class="records"
      role="region"
      aria-label={`${t.records.times}: ${t.modes[props.mode].name}`}
      tabindex="0"
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{t.figures.round}</th>
            <th scope="col">{t.records.pairs}</th>
            <th scope="col">{t.records.time}</th>
            <th scope="col">{t.figures.record}</th>
            <Show when={props.bests}>
              <th scope="col">{t.figures.best}</th>
            </Show>
          </tr>
        </thead>
        <tbody translate="no">
          <For each={rounds()}>
            {(round) => {
              const rung = (): Rung => rungOf(props.mode, round);
              const best = (): number | undefined => bestMs(props.bests ?? [], props.mode, round);
              const isBeaten = (): boolean => beatsRecord(best() ?? Infinity, rung());
              return (
                <tr>
                  <th scope="row">{round}</th>
                  <td>{rung().pairs}</td>
                  <td>{timeAllowed(texts, rung().allowedMs)}</td>
                  <td>{timeTaken(texts, rung().recordMs)}</td>
                  <Show when={props.bests}>
                    <td class="strong" classList={{ beaten: isBeaten() }}>
                      <Show when={isBeaten()}>
                        <span role="img" aria-label={t.records.beaten}>
                          <Icon name="check" />
                        </span>
                      </Show>
                      {timeTaken(texts, best())}
                    </td>
                  </Show>
                </tr>
              );
            }}
          </For>
        </tbody>
      </table>
    </div>
  );
}

import { createEffect, createMemo, createSignal, For, on, Show, type JSX } from 'solid-js';
import { fill, isolated } from '#i18n/format.ts';
import { locale, numberLocale, t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { differencesOf, type Line } from '#pad/rules/differences.ts';
import type { Game } from '#pad/rules/game.ts';
import { ranking } from '#pad/rules/standings.ts';
import { chooseCopy } from '#pad/stores/session.ts';
import { Footer } from '../Frame.tsx';
import { Offer } from '../Offer.tsx';
import { Overlay } from '../Overlay.tsx';
import { beforeChoosing, createConfirmation } from '../questions.tsx';
import { Tag } from '../Tag.tsx';
import { figure, lengthOf } from '../wording.ts';
import './Copies.css';

interface Props {
  game: Game;
  rival: Game;
}

/** Shows how two conflicting copies differ, and asks which to keep. The choice can wait. */
export function Copies(props: Props): JSX.Element {
  const [isOpen, setOpen] = createSignal(true);
  const [ask, Confirmation] = createConfirmation();
  const rivals = createMemo(() => JSON.stringify(props.game.rivals?.map((one) => one.changedAt)));
  createEffect(on(rivals, () => setOpen(true)));

  const keep = (which: 'mine' | 'theirs'): void =>
    ask(beforeChoosing(props.game, which), () => void chooseCopy(which));

  return (
    <>
      <Offer text={t.pad.copies.waiting}>
        <button class="button" type="button" onClick={() => setOpen(true)}>
          {t.pad.copies.compare}
        </button>
      </Offer>
      <Show when={isOpen()}>
        <Overlay title={t.pad.copies.title} onDismiss={() => setOpen(false)}>
          <div class="pad-content" tabindex="0">
            <div class="pad-spread pad-copies">
              <Copy title={t.pad.copies.mine} game={props.game} rival={props.rival} />
              <Copy title={t.pad.copies.theirs} game={props.rival} rival={props.game} />
            </div>
          </div>
          <Footer inOverlay hint={{ message: t.pad.copies.hint }}>
            <For each={['mine', 'theirs'] as const}>
              {(which) => (
                <button class="button pad-keep" type="button" onClick={() => keep(which)}>
                  {t.pad.copies.keep[which]}
                </button>
              )}
            </For>
          </Footer>
          <Confirmation />
        </Overlay>
      </Show>
    </>
  );
}

function Copy(props: Props & { title: string }): JSX.Element {
  function lineOf({ player, guess, tricks }: Line): string {
    const name = isolated(player.name);
    if (tricks === undefined) return fill(t.pad.copies.said, { name, guess: guess ?? 0 });
    return fill(t.pad.copies.won, { name, guess: guess ?? 0, tricks });
  }

  const differences = createMemo(() => {
    const { rounds, onlyHere, table } = differencesOf(props.game, props.rival);
    const renamed = props.game.players.filter(
      ({ name }, at) => name !== props.rival.players[at]?.name,
    );
    const numbers = new Intl.ListFormat(locale()).format(onlyHere.map(String));
    return [
      ...rounds.map(({ number, lines }) => [
        fill(t.pad.scores.round, { n: number }),
        lines.map(lineOf).join('\n'),
      ]),
      [t.pad.copies.onlyHere, numbers],
      [t.pad.table.names, renamed.map(({ name }) => isolated(name)).join(' · ')],
      [t.pad.table.open, table ? t.pad.copies.table : ''],
    ].filter(([, text]) => text);
  });

  const totals = (): string =>
    ranking(props.game)
      .map(({ player, total }) => `${isolated(player.name)}\u00a0${figure(total)}`)
      .join(' · ');

  const changed = (): string =>
    new Date(props.game.changedAt).toLocaleString(numberLocale(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });

  return (
    <section class="panel pad-choices">
      <h3>
        {props.title} <Tag text={lengthOf(props.game)} />
      </h3>
      <dl>
        <For
          each={[
            ...differences(),
            [t.pad.scores.points, totals()],
            [t.pad.copies.changed, changed()],
          ]}
        >
          {([term = '', text = '']) => (
            <div>
              <dt>{term}</dt>
              <dd>
                <Changing text={text} />
              </dd>
            </div>
          )}
        </For>
      </dl>
    </section>
  );
}

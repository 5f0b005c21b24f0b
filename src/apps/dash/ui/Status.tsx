import { Show, type JSX } from 'solid-js';
import { fill } from '../../../i18n/text.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { pairsLeft, totalClicks, type Game } from '../rules/game.ts';
import { Readouts } from './Readouts.tsx';
import { Sticker } from './Sticker.tsx';
import { useTexts } from './texts.ts';
import { Timer } from './Timer.tsx';
import './Status.css';

/** All that stays in view beside the board. */
export function Status(props: { game: Game; onLeave: () => void }): JSX.Element {
  const { t } = useTexts();
  return (
    <div class="status">
      <button
        class="button square"
        type="button"
        aria-label={t.play.leave}
        onClick={() => props.onLeave()}
      >
        <Icon name="close" />
      </button>
      <Timer game={props.game} />
      <Readouts
        of={[
          [t.figures.round, props.game.round.number, 'round'],
          [t.figures.pairsLeft, pairsLeft(props.game.round), 'pairs'],
          [t.figures.score, props.game.score, 'score'],
          [t.figures.clicks, totalClicks(props.game), 'clicks'],
        ]}
      />
      <Show when={props.game.round.streak > 1 && props.game.round.streak} keyed>
        {(streak) => <Sticker>{fill(t.play.streak, { n: streak })}</Sticker>}
      </Show>
    </div>
  );
}

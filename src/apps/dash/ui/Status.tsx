import { Show, type JSX } from 'solid-js';
import { fill } from '../../../i18n/text.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { pairsLeft, totalClicks, type Game } from '../rules/game.ts';
import { Figure } from './Figure.tsx';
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
      <dl class="figures">
        <Figure stat="round" label={t.figures.round} value={props.game.round.number} />
        <Figure stat="pairs" label={t.figures.pairs} value={pairsLeft(props.game.round)} />
        <Figure stat="score" label={t.figures.score} value={props.game.score} />
        <Figure stat="clicks" label={t.figures.clicks} value={totalClicks(props.game)} />
      </dl>
      <Show when={props.game.round.streak > 1 && props.game.round.streak} keyed>
        {(streak) => <p class="sticker streak">{fill(t.play.streak, { n: streak })}</p>}
      </Show>
    </div>
  );
}

import type { JSX } from 'solid-js';
import { lastClickAt, totalClicks, type Game } from '../rules/game.ts';
import { Figure } from './Figure.tsx';
import { timeTaken, useTexts } from './texts.ts';

/** The figures of a round just won, and of the game so far. */
export function Tally(props: { game: Game; best: number | undefined }): JSX.Element {
  const texts = useTexts();
  const { locale, t } = texts;
  const gain = (): string =>
    (props.game.score - props.game.round.scoreBefore).toLocaleString(locale, {
      signDisplay: 'exceptZero',
    });

  return (
    <div class="tally">
      <dl class="figures">
        <Figure label={t.records.time} value={timeTaken(texts, lastClickAt(props.game.round))} />
        <Figure label={t.figures.record} value={timeTaken(texts, props.game.round.recordMs)} />
        <Figure label={t.figures.best} value={timeTaken(texts, props.best)} />
      </dl>
      <table class="sums">
        <thead>
          <tr>
            <td />
            <th scope="col">{t.figures.score}</th>
            <th scope="col">{t.figures.clicks}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t.won.round}</th>
            <td>{gain()}</td>
            <td>{props.game.round.clicks.length}</td>
          </tr>
          <tr>
            <th scope="row">{t.won.game}</th>
            <td>{props.game.score.toLocaleString(locale)}</td>
            <td>{totalClicks(props.game).toLocaleString(locale)}</td>
          </tr>
        </tbody>
      </table>
    </div>
  );
}

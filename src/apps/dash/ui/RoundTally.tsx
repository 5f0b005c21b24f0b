import type { JSX } from 'solid-js';
import { lastClickAt, totalClicks, type Game } from '../rules/game.ts';
import { Table } from './Table.tsx';
import { Tally } from './Tally.tsx';
import { useTexts } from './texts.ts';
import { timeTaken } from './wording.ts';

/** The figures of a round just won, and of the game so far. */
export function RoundTally(props: { game: Game; best: number | undefined }): JSX.Element {
  const texts = useTexts();
  const { figures, records, won } = texts.t;
  return (
    <Tally
      of={[
        [records.time, timeTaken(texts, lastClickAt(props.game.round))],
        [figures.record, timeTaken(texts, props.game.round.recordMs)],
        [figures.best, timeTaken(texts, props.best)],
      ]}
    >
      <Table
        heads={[won.total, figures.score, figures.clicks]}
        rows={[
          [
            won.round,
            props.game.score - props.game.round.scoreBefore,
            props.game.round.clicks.length,
          ],
          [won.game, props.game.score, totalClicks(props.game)],
        ]}
      />
    </Tally>
  );
}

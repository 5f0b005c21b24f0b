import { createMemo, Show, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { arrivalRound } from '#pad/rules/changes.ts';
import { isEdited, objectionTo, playing, preview, saveDraft } from '#pad/rules/draft.ts';
import { editedRound, isUnderWay, openTable, type Draft, type Game } from '#pad/rules/game.ts';
import { regulars } from '#pad/rules/history.ts';
import { kindOf, mostPlayers } from '#pad/rules/kind.ts';
import { tidy } from '#pad/rules/players.ts';
import { fullLength, roundCount } from '#pad/rules/table.ts';
import { readRecent } from '#pad/stores/games.ts';
import { editDraft, makeMove } from '#pad/stores/session.ts';
import { Icon } from '#ui/Icon.tsx';
import { Footer, type Hint } from '../Frame.tsx';
import { Overlay } from '../Overlay.tsx';
import { beforeDiscarding, createConfirmation } from '../questions.tsx';
import { Roster } from '../Players.tsx';
import { RuleChoices } from '../RuleChoices.tsx';
import { sizeOf } from '../wording.ts';
import './TableEditor.css';
import { TablePlayers } from './TablePlayers.tsx';
import { shareHref } from '../links.ts';
import { LetGo } from './LetGo.tsx';

/** Changes the table of a game under way, or the names in a finished one. */
export function TableEditor(props: { game: Game; draft: Draft }): JSX.Element {
  const [ask, Confirmation] = createConfirmation();
  const objection = createMemo(() => objectionTo(props.game, props.draft));
  const planned = createMemo(() => preview(props.game, props.draft));

  function hint(): Hint {
    const against = objection();
    if (against) {
      const name = 'player' in against ? itemAt(props.draft.players, against.player).name : '';
      const [kind, n] = [kindOf(props.game), arrivalRound(props.game)];
      const message = fill(t.pad.table.objections[against.reason], {
        name: '{name}',
        n,
        pack: kind.pack,
        most: mostPlayers(kind),
      });
      return { message, name: tidy(name), tone: 'bad' };
    }
    const { cards } = openTable(planned());
    if (cards !== openTable(props.game).cards)
      return { message: plural(t.pad.table.newHand, cards) };
    const size = sizeOf(playing(props.draft).length, roundCount(planned()));
    return { message: isUnderWay(props.game) ? size : '' };
  }

  const cancel = (): void =>
    ask(beforeDiscarding(props.game, 'draft'), () =>
      makeMove((game) => ({ ...game, draft: undefined })),
    );

  const save = (): void =>
    makeMove((game) => (game.draft ? saveDraft(game, game.draft, regulars(readRecent())) : game));

  return (
    <Overlay title={t.pad.table.title} onDismiss={cancel}>
      <div class="pad-content">
        <div class="pad-spread pad-editor">
          <Roster players={props.draft.players}>
            <TablePlayers game={props.game} draft={props.draft} />
          </Roster>
          <Show when={isUnderWay(props.game)}>
            <RuleChoices
              rules={props.draft.rules}
              fullLength={fullLength(planned())}
              round={props.game.rounds.length + 1}
              onChange={(change) =>
                editDraft((draft) => ({ ...draft, rules: { ...draft.rules, ...change } }))
              }
            />
          </Show>
          <HandOver game={props.game} draft={props.draft} />
        </div>
      </div>
      <Footer inOverlay hint={hint()}>
        <button class="button" type="button" onClick={cancel}>
          {t.pad.correction.cancel}
        </button>
        <button class="button primary" type="button" disabled={Boolean(objection())} onClick={save}>
          {t.pad.table.save}
        </button>
      </Footer>
      <Confirmation />
    </Overlay>
  );
}

const handOver = (game: Game): Game =>
  isUnderWay(game) ? { ...game, handedOver: game.rounds.length } : game;

/** Leads to the game's link and QR code, for another phone. */
function HandOver(props: { game: Game; draft: Draft }): JSX.Element {
  return (
    <section class="panel pad-choices">
      <h2>{t.pad.link.title}</h2>
      <p>{t.pad.link.body}</p>
      <a class="button" href={shareHref(props.game)} onClick={() => makeMove(handOver)}>
        <Icon name="code" />
        {t.pad.link.open}
      </a>
      <Show when={editedRound(props.game) ?? isEdited(props.game, props.draft)}>
        <p class="muted">{t.pad.link.edited}</p>
      </Show>
      <Show when={isUnderWay(props.game)}>
        <LetGo game={props.game} />
      </Show>
    </section>
  );
}

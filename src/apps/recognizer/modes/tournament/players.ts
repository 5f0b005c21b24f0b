import { itemAt } from '../../../../lib/list.ts';
import { placingsOf, playersAt, type Tournament } from '../../rules/tournament.ts';
import type { TableTexts } from '../../table/messages/texts.ts';
import { playersOf, type Player } from '../../table/players.ts';
import type { Standing } from '../../together/Podium.tsx';
import type { TournamentMessages } from './messages/index.ts';

export interface Words {
  texts: TableTexts;
  t: TournamentMessages;
}

export const playerIn = ({ texts }: Words, { names }: Tournament, player: number): Player =>
  itemAt(playersOf(texts.table, names), player);

/** The two players of a turn, or as many of them as are known. */
export const sidesAt = (words: Words, tournament: Tournament, turn: number): Player[] =>
  playersAt(tournament, turn).map((player) => playerIn(words, tournament, player));

export const standingsOf = (words: Words, tournament: Tournament): Standing[] =>
  placingsOf(tournament).map(({ player, place }) => ({
    ...playerIn(words, tournament, player),
    place,
  }));

export const championsOf = (words: Words, tournament: Tournament): Player[] =>
  standingsOf(words, tournament).filter(({ place }) => place === 1);

// A league as text for a challenge link. docs/formats.md describes it.
import { encodeLink, type LinkRefusal } from '#lib/link-code.ts';
import { sum } from '#lib/list.ts';
import { bytesOf, CODE_VERSIONS, dealBytes } from './code.ts';
import { decode, holdsOneRun, readDeal, readerOf, readSplits, type Reader } from './code-reader.ts';
import { entryOf, isSameRun, leagueOf, rowsOf, type Entry, type League } from './league.ts';
import { type Recording, type Result } from './result.ts';
import type { RunDeal } from './run.ts';

const MOST_PLAYERS = 8;
/** Leaves 80 characters of a link's 700 for the site's address. */
const LONGEST_CODE = 620;

/** What a link holds. */
export interface Invitation {
  league: League;
  sender: Entry;
}

function entryBytes({ name, playedAt, wrongPicks, isPractice }: Entry, times: number[]): number[] {
  const letters = new TextEncoder().encode(name);
  const marks = 2 * ((wrongPicks ?? -1) + 1) + Number(isPractice);
  return [...[...times, playedAt, marks, letters.length].flatMap(bytesOf), ...letters];
}

function readEntry(reader: Reader, times: number[], splits: number[]): Entry {
  const [playedAt, marks] = [reader.number(), reader.number()];
  const name = reader.name(reader.number());
  const renames = reader.version >= CODE_VERSIONS.renamedLeague ? reader.number() : 0;
  return {
    name,
    ...(renames !== 0 && { renames }),
    elapsedMs: sum(times),
    wrongPicks: marks < 2 ? null : Math.floor(marks / 2) - 1,
    playedAt,
    isPractice: marks % 2 === 1,
    splits,
    isOwn: false,
  };
}

function codeOf(dealt: RunDeal, sender: Entry, others: Entry[]): string {
  // A league in which nobody was renamed is a little shorter in format 2.
  const hasRenames = !!dealt.deckPrint || [sender, ...others].some(({ renames }) => renames);
  const bytesFor = (entry: Entry, times: number[]): number[] => [
    ...entryBytes(entry, times),
    ...(hasRenames ? bytesOf(entry.renames ?? 0) : []),
  ];
  const format = hasRenames ? 'renamedLeague' : 'league';
  return encodeLink(CODE_VERSIONS[dealt.deckPrint ? 'deckLeague' : format], [
    ...dealBytes(dealt),
    ...bytesFor(sender, sender.splits),
    ...others.flatMap((entry) => bytesFor(entry, [entry.elapsedMs])),
  ]);
}

/** The sender, who must have match times, and as many of the best others as a link has room for. */
export function encodeLeague({ league, sender }: Invitation): string {
  const others = rowsOf(league.entries)
    .map(({ entry }) => entry)
    .filter((entry) => !isSameRun(entry, sender))
    .slice(0, MOST_PLAYERS - 1);
  while (others.length > 0 && codeOf(league, sender, others).length > LONGEST_CODE) others.pop();
  return codeOf(league, sender, others);
}

/** A link of format 1 holds its sender's run alone. */
function fromRecording(code: string | null): Invitation | LinkRefusal {
  const run = decode(code);
  if (typeof run === 'string') return run;
  const { name, splits } = run;
  const unsaid = { wrongPicks: null, playedAt: 0, isPractice: false, isOwn: false };
  const sender = { name, splits, elapsedMs: sum(splits), ...unsaid };
  return { league: leagueOf(run, [sender]), sender };
}

export function decodeLeague(code: string | null): Invitation | LinkRefusal {
  const reader = readerOf(code);
  if (typeof reader === 'string') return reader;
  if (holdsOneRun(reader)) return fromRecording(code);
  const dealt = readDeal(reader);
  if (typeof dealt === 'string') return dealt;
  const splits = readSplits(reader, dealt);
  const sender = readEntry(reader, splits, splits);
  const entries = [sender];
  while (!reader.isAtEnd() && entries.length < MOST_PLAYERS) {
    entries.push(readEntry(reader, [reader.number()], []));
  }
  const isSound = ({ elapsedMs, playedAt, wrongPicks, renames }: Entry): boolean =>
    [elapsedMs, playedAt, wrongPicks ?? 0, renames ?? 0].every(Number.isSafeInteger);
  if (!reader.isAtEnd() || !entries.every(isSound)) return 'damaged';
  return { league: leagueOf(dealt, entries), sender };
}

/** The invitation that starts a league: one run and nobody else. */
export function invitationTo(result: Result & Recording, isPractice = false): Invitation {
  const sender = entryOf(result, isPractice);
  return { league: leagueOf(result, [sender]), sender };
}

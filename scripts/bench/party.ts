import { range } from '#lib/list.ts';
import { DEAL_VERSION } from '#recognizer/rules/deal.ts';
import { GAMES, type GameKind } from '#recognizer/rules/games/list.ts';
import { match, median, ms, onPhone, type Figures } from './phone.ts';
import { pressTimes } from './play.ts';

const PRESSES = 24;
const TURNS = 3;
const KINDS: GameKind[] = ['duel', 'collect', 'shed', 'team-up'];

const seatsIn = (kind: GameKind): number => Math.max(...GAMES[kind].seatCounts);

/** The longest game at a full table, so that nobody wins. A team gets time for a slow machine. */
function storedGame(kind: GameKind): string {
  const names = range(seatsIn(kind)).map((seat) => `Player ${seat + 1}`);
  const order = { kind, names, deck: 8, target: Math.max(...GAMES[kind].lengths) };
  const progress = { points: [], clock: { leftMs: 59_000, deals: 0 } };
  const game = { ...order, ...progress, seed: 7, deal: DEAL_VERSION, startedAt: 1000 };
  return JSON.stringify({ version: 2, games: [game] });
}

/** The seats find in turn. Only presses that change the cards count: a team's others do less. */
const atTable = (site: string, kind: GameKind): Promise<number[]> =>
  onPhone(async ({ page, slowDown }) => {
    const [{ hasMiddle, isTeam }, seats] = [GAMES[kind], seatsIn(kind)];
    await page.goto(`${site}favicon.svg`);
    await page.evaluate(
      (game) => localStorage.setItem('recognizer:open-parties', game),
      storedGame(kind),
    );
    await slowDown();
    await page.goto(`${site}party/?game=1000`, { waitUntil: 'networkidle0' });
    await match(page, PRESSES, (made) => {
      if (hasMiddle) return [`seat-${made % seats}`, 'middle'];
      return made % 2 === 0 ? ['current', 'next'] : ['next', 'current'];
    });
    const finds = PRESSES / seats;
    const score = GAMES[kind].hasPiles ? Math.max(...GAMES[kind].lengths) - finds : finds;
    await page.waitForSelector(`[data-score="${seats - 1}"][data-value="${score}"]`);
    const presses = await page.evaluate(() => window.notes.presses);
    return presses.filter((_, made) => !isTeam || made % seats === seats - 1);
  });

/** The games take turns, since the machine's speed drifts. */
export async function party(site: string): Promise<Figures> {
  const alone: number[] = [];
  const together = new Map(KINDS.map((kind): [GameKind, number[]] => [kind, []]));
  for (let turn = 0; turn < TURNS; turn++) {
    alone.push(...(await pressTimes(site, { count: PRESSES })));
    for (const [kind, times] of together) times.push(...(await atTable(site, kind)));
  }
  const one = median(alone);
  return Object.fromEntries(
    [...together].map(([kind, times]) => [
      `Press in ${kind} of ${seatsIn(kind)}, against solo`,
      `${(median(times) / one).toFixed(2)} times (${ms(median(times))}, ${ms(one)})`,
    ]),
  );
}

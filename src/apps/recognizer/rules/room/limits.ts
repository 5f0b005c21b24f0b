export const MOST_PLAYERS = 40;
/** With 0, everybody plays for themselves. */
export const TEAM_COUNTS: readonly number[] = [0, 2, 3, 4, 5, 6];
export const MOST_BYTES = 16_000;
export const MOST_MESSAGES_A_SECOND = 20;
/** The missed items of one player in one game. So many leave a move well within its bytes. */
export const MOST_WRONG_PICKS = 200;
/** On Node. With Durable Objects there is no such limit. */
export const MOST_ROOMS = 2000;
/** From one address. Right codes count too, or a guesser past the limit would still learn of a hit. */
export const MOST_A_MINUTE = { open: 60, join: 300 };

/** How long a new socket may take to say who it is. */
export const HELLO_MS = 5000;
export const PING_MS = 3000;
/** A phone that sleeps drops its socket without a word, so this many make it away. */
export const MOST_MISSED_PINGS = 2;

export const LONGEST_FAIR_WAIT_MS = 600;
export const COUNTDOWN_MS = 3000;
/** How long everybody is shown who took a point. */
export const REVEAL_MS = 1400;
/** How long a race that has a finisher waits for the racers who are away. */
export const AWAY_WAIT_MS = 10_000;
/** The same if most of them are away, which is more likely the network's doing than theirs. */
export const OUTAGE_WAIT_MS = 120_000;

export const HOST_GONE_MS = 30_000;
/** A stand-in cannot end a game, so without the host it ends after this long with no press. */
export const STALLED_MS = 120_000;
/** The games that a room holds for a host who is away. A stand-in can start no more than these. */
export const MOST_UNSAVED_GAMES = 50;
export const EMPTY_MS = 10 * 60_000;
/** How long after its last move a room waits for a host whose report lacks some of its games. */
export const HELD_MS = 24 * 3_600_000;
/** Without a game or a newcomer. A forgotten tab would else use up a free plan with its pings. */
export const IDLE_MS = 2 * 3_600_000;

export const MOST_PLAYERS = 40;
export const MOST_BYTES = 16_000;
export const MOST_MESSAGES_A_SECOND = 20;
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
/** A race does not end under a player who is only reloading. */
export const RELOAD_MS = 5000;

export const HOST_GONE_MS = 30_000;
export const EMPTY_MS = 10 * 60_000;
/** Without a game or a newcomer. A forgotten tab would else use up a free plan with its pings. */
export const IDLE_MS = 2 * 3_600_000;

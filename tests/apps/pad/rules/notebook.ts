/** A table's own way of keeping score, with none of the pad's code. Players are numbers. */
export class Notebook {
  lines = [];
  /** Who started level with the last place. */
  level = new Set();

  constructor(names, rules, kind) {
    this.kind = kind;
    this.names = [...names];
    this.rules = { ...rules };
    this.circle = [...names.keys()];
    this.dealer = 0;
    /** Who plays this round, and who plays the next. */
    this.playing = this.next = [...this.circle];
  }

  largest() {
    const { name, pack, largest } = this.kind;
    const dealt = ['ohHell', 'blackout'].includes(name) ? 51 : pack;
    return Math.min(largest || 99, Math.floor(dealt / this.playing.length));
  }

  /** The hands still to play, each with its way: the rest of this way, then any way back. */
  handsLeft() {
    const ways = { up: [1], down: [-1], downUp: [-1, 1], upDown: [1, -1] }[this.kind.hands];
    const up = Array.from({ length: this.largest() }, (_, at) => at + 1);
    const last = this.lines.at(-1);
    const hands = [];
    for (const way of ways.slice(last ? ways.indexOf(last.way) : 0)) {
      const from = (hands.at(-1) ?? last)?.cards;
      const sizes = (way > 0 ? up : up.toReversed()).filter((n) => !from || (n - from) * way > 0);
      hands.push(...sizes.map((cards) => ({ cards, way })));
    }
    return hands.slice(last?.skipsNext ? 1 : 0);
  }

  get cards() {
    return this.handsLeft()[0].cards;
  }

  /** Everyone in the circle, clockwise from the dealer. */
  around() {
    const at = this.circle.indexOf(this.dealer);
    return [...this.circle.slice(at), ...this.circle.slice(0, at)];
  }

  seats() {
    return this.around().filter((player) => this.playing.includes(player));
  }

  reseat({ order, leaving, dealer }, isBeingPlayed) {
    this.circle = order;
    this.dealer = dealer;
    this.next = order.filter((player) => !leaving.includes(player));
    if (isBeingPlayed) return;
    this.playing = this.next;
    this.dealer = this.seats()[0];
  }

  close(line) {
    const skipsNext = this.rules.everySecond;
    this.lines.push({ ...line, ...this.handsLeft()[0], skipsNext, seats: this.seats() });
    this.dealer = this.around()
      .slice(1)
      .find((player) => this.next.includes(player));
    this.playing = this.next;
  }

  isOver() {
    const { stopAfter } = this.rules;
    return this.handsLeft().length === 0 || (stopAfter > 0 && this.lines.length >= stopAfter);
  }

  correctRounds(player) {
    return this.lines.filter(
      ({ seats, guesses, tricks }) => seats.includes(player) && guesses[player] === tricks[player],
    ).length;
  }

  /** Each name's total, for those who have played a round. */
  totals() {
    const totals = new Map();
    let lastPlace = 0;
    for (const { seats, guesses, tricks } of this.lines) {
      for (const player of seats) {
        const off = Math.abs(guesses[player] - tricks[player]);
        const before = totals.get(player) ?? (this.level.has(player) ? lastPlace : 0);
        const { scoring } = this.kind;
        const forTricks = tricks[player] * (off ? scoring.wrongTrick : scoring.trick);
        totals.set(player, before + forTricks + (off ? off * scoring.off : scoring.correct));
      }
      lastPlace = Math.min(...seats.map((player) => totals.get(player)));
    }
    return Object.fromEntries([...totals].map(([player, total]) => [this.names[player], total]));
  }
}

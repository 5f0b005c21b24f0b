/** A table's own way of keeping score, with none of the pad's code. Players are numbers. */
export class Notebook {
  lines = [];
  cards = 1;
  /** Who started level with the last place. */
  level = new Set();

  constructor(names, rules) {
    this.names = [...names];
    this.rules = { ...rules };
    this.circle = [...names.keys()];
    this.dealer = 0;
    /** Who plays this round, and who plays the next. */
    this.playing = this.next = [...this.circle];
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
    this.lines.push({ ...line, cards: this.cards, seats: this.seats() });
    this.cards += this.rules.everySecond ? 2 : 1;
    this.dealer = this.around()
      .slice(1)
      .find((player) => this.next.includes(player));
    this.playing = this.next;
  }

  isOver() {
    const { stopAfter } = this.rules;
    return (
      this.cards * this.playing.length > 60 || (stopAfter > 0 && this.lines.length >= stopAfter)
    );
  }

  /** Each name's total, for those who have played a round. */
  totals() {
    const totals = new Map();
    let lastPlace = 0;
    for (const { seats, guesses, tricks } of this.lines) {
      for (const player of seats) {
        const off = Math.abs(guesses[player] - tricks[player]);
        const before = totals.get(player) ?? (this.level.has(player) ? lastPlace : 0);
        totals.set(player, before + (off ? off * -10 : (tricks[player] + 2) * 10));
      }
      lastPlace = Math.min(...seats.map((player) => totals.get(player)));
    }
    return Object.fromEntries([...totals].map(([player, total]) => [this.names[player], total]));
  }
}

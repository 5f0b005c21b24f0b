// Who a set-up has seated, and what help each has. It is stored as it changes.
import { computed, type ReadableAtom } from 'nanostores';
import { range } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import type { Saved } from '#platform/storage/saved.ts';
import type { GameOrder } from '../rules/table-game.ts';
import {
  helpFor,
  namedHelp,
  rememberHelp,
  rememberNames,
  seated,
  type Help,
  type SetupChoices,
} from './choices.ts';

export interface Entrant extends Help {
  /** Empty where a player gave none. */
  name: string;
}

export interface Roster {
  /** By seat. */
  $entrants: ReadableAtom<Entrant[]>;
  choices: Saved<SetupChoices>;
  choose(choice: SetupChoices): void;
  /** The seat keeps its help, unless the name is one that has played: that brings its own. */
  rename(seat: number, name: string): void;
  chooseHelp(seat: number, help: Partial<Help>): void;
  remove(seat: number): void;
  /**
   * Remembers the names of a game that starts, and its help: by name where it can, else by seat.
   * Help that the game does not list stays as it was.
   */
  remember(game: Pick<GameOrder, 'names' | 'waits' | 'shown' | 'levels'>): void;
}

const NO_HELP: Help = { wait: 0, shown: 0 };

interface Options {
  /** Without it, there are as many seats as names. */
  seatCount?: (left: SetupChoices) => number;
  /** The names to open with, if the set-up was never left with any. */
  firstNames?: () => string[] | undefined;
}

/** The name by which a seat's help is remembered. The second of two namesakes has none. */
function helpNameOf(names: readonly string[], seat: number): string {
  const own = names[seat] ?? '';
  return names.findIndex((other) => nameKey(other) === nameKey(own)) === seat ? own : '';
}

function isKnown(name: string): boolean {
  const known = [
    ...(seated.read().names ?? []),
    ...namedHelp.read().waits.map((each) => each.name),
  ];
  return name !== '' && known.some((other) => nameKey(other) === nameKey(name));
}

/** A list with one item set, and filled up as far as that item. */
export function withItem<T>(list: readonly T[], index: number, item: T, filler: T): T[] {
  return range(Math.max(list.length, index + 1)).map((at) =>
    at === index ? item : (list[at] ?? filler),
  );
}

export function createRoster(choices: Saved<SetupChoices>, options: Options = {}): Roster {
  /** Also those of seats that are not in use at present. */
  const allNames = (): string[] => choices.read().names ?? options.firstNames?.() ?? [];
  /** The seat whose name is being typed, as it was before. A name passes through others on its way. */
  let edited: (Entrant & { seat: number }) | undefined;

  /** `name` is the one by which the seat's help is remembered. */
  function helpAt(seat: number, name: string): Help {
    const [{ waits, shown, pileShares }, byName] = [choices.read(), helpFor(name)];
    return {
      wait: waits?.[seat] || byName.wait,
      shown: shown?.[seat] || byName.shown,
      pileShare: pileShares?.[seat] || byName.pileShare,
    };
  }
  const entrantAt = (seat: number): Entrant => ({
    name: allNames()[seat] ?? '',
    ...helpAt(seat, helpNameOf(allNames(), seat)),
  });
  const entrants = (): Entrant[] =>
    range(options.seatCount?.(choices.read()) ?? allNames().length).map(entrantAt);

  const choose = (choice: SetupChoices): void =>
    void choices.update((now) => ({ ...now, ...choice }));

  /** The choices in which a seat itself holds this help. */
  const heldBy = (seat: number, { wait, shown, pileShare = 0 }: Help): SetupChoices => ({
    waits: withItem(choices.read().waits ?? [], seat, wait, 0),
    shown: withItem(choices.read().shown ?? [], seat, shown, 0),
    pileShares: withItem(choices.read().pileShares ?? [], seat, pileShare, 0),
  });

  function keepHelp(names: readonly string[], seat: number, chosen: Partial<Help>): void {
    const name = helpNameOf(names, seat);
    const before = helpAt(seat, name);
    const help = {
      wait: chosen.wait ?? before.wait,
      shown: chosen.shown ?? before.shown,
      pileShare: chosen.pileShare ?? before.pileShare,
    };
    edited = undefined;
    if (name) rememberHelp(name, help);
    choose(heldBy(seat, name ? NO_HELP : help));
  }

  return {
    $entrants: computed([choices.$value, namedHelp.$value], entrants),
    choices,
    choose,
    rename(seat, name) {
      if (edited?.seat !== seat) edited = { seat, ...entrantAt(seat) };
      const names = withItem(allNames(), seat, name, '');
      // Help that was chosen before any name was typed is meant for whoever sits there.
      const bringsOwn = edited.name !== '' && isKnown(name);
      choose({ names, ...heldBy(seat, bringsOwn ? NO_HELP : edited) });
    },
    chooseHelp: (seat, help) => keepHelp(allNames(), seat, help),
    remove(seat) {
      edited = undefined;
      const { waits, shown, pileShares } = choices.read();
      choose({
        names: allNames().toSpliced(seat, 1),
        waits: waits?.toSpliced(seat, 1),
        shown: shown?.toSpliced(seat, 1),
        pileShares: pileShares?.toSpliced(seat, 1),
      });
    },
    remember({ names, waits, shown, levels }) {
      rememberNames(names);
      for (const seat of names.keys())
        if (!levels?.[seat]) keepHelp(names, seat, { wait: waits[seat], shown: shown?.[seat] });
    },
  };
}

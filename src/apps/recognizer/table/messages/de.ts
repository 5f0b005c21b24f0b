import type { en } from './en.ts';

export const de: typeof en = {
  others: 'Andere Spiele an einem Bildschirm',
  player: 'Person {n}',
  name: 'Name für Person {n}',
  seatCount: 'Wie viele spielen',
  players: '{n} Personen',
  known: 'Frühere Namen',
  wait: {
    label: 'Wartezeit für {name}',
    none: 'Sofort',
    some: '{n} s warten',
    help: 'Mit einer Wartezeit bleibt die Karte der Starken nach jedem Punkt ein paar Sekunden verdeckt.',
  },
  target: 'Punkte zum Sieg',
  tooSmall: 'Hier wären manche Symbole nur {px} px breit.',
  fewer: '{n} Symbole pro Karte nehmen',
  oneMouse: 'Das ist kein Touchscreen, und mit einer Maus für alle macht es wenig Spaß.',
  rooms: 'Spielt in einem Live-Raum, alle am eigenen Gerät.',
  middle: 'Karte in der Mitte',
  points: 'Punkte: {n} von {target}',
  out: 'Falsch. Warte …',
  wins: 'gewinnt!',
  figures: { player: 'Name', points: 'Punkte', fastest: 'Bestzeit', wins: 'Siege' },
  evenOut: 'Mit Wartezeiten ausgleichen',
  rematch: 'Revanche',
  done: 'Fertig',
};

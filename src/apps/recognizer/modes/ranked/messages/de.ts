import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Spielen',
  description: 'Finde gegen die Uhr das Symbol, das auf beiden Karten ist.',
  resume: 'Lauf fortsetzen',
  start: {
    pitch: 'Ein Symbol ist auf beiden Karten. Wie schnell findest du es?',
    name: 'Dein Name (freiwillig)',
    size: 'Karten im Lauf',
    sizes: { 10: 'Kurz', 20: 'Mittel', 50: 'Lang' },
    best: '★ {time}',
    noTime: 'keine Zeit',
    start: 'Start',
    replace: {
      title: 'Lauf aufgeben?',
      body: 'Ein Lauf ist noch offen, und seine Uhr läuft. Ein neuer beendet ihn.',
      yes: 'Neuer Lauf',
      no: 'Behalten',
    },
  },
  badAddress: {
    cards:
      'Dieser Link verlangt eine Kartenzahl, die es nicht gibt. Ein Lauf hat 10, 20 oder 50 Karten.',
    seed: 'Der Startwert (seed) in diesem Link ist ungültig. Erlaubt sind ganze Zahlen von 0 bis 4294967295.',
    deal: 'Dieser Link verlangt eine Kartenfolge, die diese Version nicht kennt. Lade die Seite online neu, um zu aktualisieren.',
  },
  result: {
    newBest: 'Bestzeit!',
    inTopTen: 'in den Top Ten',
    onBest: 'hinter deiner Bestzeit',
    onOldBest: 'zur alten Bestzeit',
    firstTime: 'deine Bestzeit',
    replay: 'Ohne Wertung: Karten aus einem festen Startwert kann man auswendig lernen.',
  },
};

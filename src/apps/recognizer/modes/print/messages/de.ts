import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Drucken',
  description: 'Jeder Kartensatz als runde oder eckige Karten zum Drucken und Ausschneiden.',
  sheets: { one: '{cards} auf {n} Blatt', other: '{cards} auf {n} Blättern' },
  advice:
    'Drucke auf A4 oder Letter in 100 % Größe, am besten auf festes Papier, und schneide an den Linien. Jede Karte misst {size} mm. Breite Ränder brauchen mehr Blätter.',
  shape: 'Form',
  shapes: { round: 'Rund', square: 'Eckig' },
  size: 'Größe',
  sizes: { 85: 'Groß', 60: 'Klein' },
  withRules: 'Ein Blatt mit drei Spielen dazu',
  rules: {
    title: 'Drei Spiele für den Tisch',
    always:
      'Zwei Karten haben immer genau eines gemeinsam. Es kann verschieden groß sein oder auf der einen Karte als Wort stehen und auf der anderen als seine Bedeutung. Wer es findet, sagt es laut. Alle suchen gleichzeitig.',
    games: [
      {
        name: 'Elstern',
        players: 'Zwei bis acht Personen',
        how: 'Alle bekommen eine Karte, der Rest liegt als offener Stapel in der Mitte. Wer zuerst nennt, was die eigene Karte mit der obersten des Stapels gemeinsam hat, nimmt diese und legt sie auf die eigene. Mit ihr geht es weiter. Ist der Stapel leer, gewinnt, wer die meisten Karten hat.',
      },
      {
        name: 'Leere Hände',
        players: 'Zwei bis sechs Personen',
        how: 'Legt eine Karte in die Mitte und verteilt den Rest gleichmäßig. Alle halten ihren Stapel offen. Nenne, was deine oberste Karte mit der in der Mitte gemeinsam hat, und lege sie dorthin. Wer zuerst keine Karten mehr hat, gewinnt. Zum Ausgleich bekommen Schnellere ein paar mehr.',
      },
      {
        name: 'Die lange Schlange',
        players: 'Allein oder gemeinsam, gut für kleine Kinder',
        how: 'Legt eine Karte auf den Tisch und deckt die nächste auf. Findet und nennt, was beide gemeinsam haben, und legt die neue neben die alte. Weiter geht es mit der neuesten Karte, sodass eine Schlange über den Tisch wächst. Ist der Stapel aufgebraucht, haben alle gewonnen. Schafft ihr es, bevor ein Lied oder die Sanduhr zu Ende ist?',
      },
    ],
  },
  print: 'Drucken',
  preview: 'Die Kartenbögen, wie sie gedruckt werden',
};

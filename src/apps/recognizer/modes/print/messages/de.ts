import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Drucken',
  description: 'Das ganze Spiel als runde 85-mm-Karten zum Drucken und Ausschneiden.',
  sheets: { one: '{cards} auf {n} Blatt', other: '{cards} auf {n} Blättern' },
  advice:
    'Drucke auf A4 oder Letter in 100 % Größe, am besten auf festes Papier. Schneide an den gestrichelten Linien: Jede Karte misst 85 mm.',
  print: 'Drucken',
  preview: 'Die Kartenbögen, wie sie gedruckt werden',
};

import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Tagesspiel',
  description: 'Zwanzig Karten, heute für alle dieselben.',
  firstCounts: 'Dein erster Versuch zählt. Verlassen oder Neustart verbraucht ihn.',
  counted: 'Deine Zeit heute: {time}. Weitere Läufe sind Training.',
  usedUp: 'Der heutige Versuch ist verbraucht. Ein Trainingslauf hält deine Serie.',
  unranked: 'Das Tagesspiel zählt nicht für die Rangliste.',
  wasPractice: 'Das war Training: Nur der erste Versuch des Tages zählt.',
  streak: { one: 'Serie: {n} Tag', other: 'Serie: {n} Tage' },
  streakDays: { one: 'Tag in Folge', other: 'Tage in Folge' },
  streakRule: 'Beende jeden Tag einen Lauf, damit sie hält.',
  share: 'Heutige Zeit teilen',
  shareOfDate: 'Zeit vom {date} teilen',
  dealOfDate: 'Dies ist das Tagesspiel vom {date}.',
  shareText: 'Recognizer-Tagesspiel vom {date}: {time}',
  stakes: {
    leave: 'Ist dies dein erster Versuch heute, ist er damit verbraucht. Die Uhr läuft weiter.',
    restart: 'Du bekommst dieselben Karten noch einmal, als Training. Die Uhr läuft weiter.',
  },
  resume: 'Tagesspiel fortsetzen',
};

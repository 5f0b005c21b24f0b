import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Duell',
  description: 'Zwei Personen, ein Bildschirm dazwischen. Wer das Symbol zuerst findet, punktet.',
  pitch: 'Legt das Gerät zwischen euch. Drücke das gemeinsame Symbol zuerst auf deiner Karte.',
  recent: 'Letzte Duelle',
  leave: {
    label: 'Verlassen',
    title: 'Duell verlassen?',
    body: 'Der bisherige Stand wird nicht gespeichert.',
    yes: 'Beenden',
    no: 'Weiterspielen',
  },
  resume: 'Duell fortsetzen',
  replace: {
    title: 'Laufendes Duell beenden?',
    body: '{score}. Ein neues Duell beendet dieses.',
    yes: 'Neues Duell',
    no: 'Behalten',
  },
};

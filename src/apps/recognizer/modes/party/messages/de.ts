import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Party',
  description: 'Zwei bis vier Personen an einem Bildschirm, im Wettlauf um die Karte in der Mitte.',
  pitch: 'Drücke auf deiner Karte das Symbol, das auch in der Mitte liegt.',
  recent: 'Letzte Partys',
  leave: {
    label: 'Verlassen',
    title: 'Party verlassen?',
    body: 'Der bisherige Stand wird nicht gespeichert.',
    yes: 'Beenden',
    no: 'Weiterspielen',
  },
  resume: 'Party fortsetzen',
  replace: {
    title: 'Laufende Party beenden?',
    body: '{score}. Eine neue Party beendet diese.',
    yes: 'Neue Party',
    no: 'Behalten',
  },
};

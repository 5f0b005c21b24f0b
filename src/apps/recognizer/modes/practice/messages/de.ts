import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Üben',
  description: 'Ohne Uhr und mit weniger Symbolen, für kleine Kinder und zum Aufwärmen.',
  pitch: 'Keine Uhr, keine Rangliste. Lass dir Zeit und sieh, wie jedes gefundene Symbol heißt.',
  find: 'Was ist auf beiden Karten?',
  found: 'Treffer',
  hint: 'Tipp',
  leave: 'Verlassen',
  allFound: 'Alle gefunden!',
  again: 'Noch einmal',
  done: 'Fertig',
  resume: 'Weiter üben',
  replace: {
    title: 'Neu anfangen?',
    body: 'Eine Übung ist noch offen: {done} von {total} gefunden. Eine neue beendet sie.',
    yes: 'Neu anfangen',
    no: 'Behalten',
  },
};

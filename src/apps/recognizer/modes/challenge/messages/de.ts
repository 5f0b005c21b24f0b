import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Wettlauf',
  description: 'Jemand hat eine Zeit vorgelegt. Spiele dieselben Karten und sei schneller.',
  challenges: '{name} fordert dich heraus',
  pitch:
    'Spiele dieselben {cards} und finde in jedem Paar das gemeinsame Symbol. Eine Marke am Fortschrittsbalken zeigt das Tempo, das du schlagen musst.',
  name: 'Dein Name (freiwillig)',
  refusals: {
    missing: 'Dieser Link enthält keine Herausforderung. Lass ihn dir noch einmal schicken.',
    damaged:
      'Dieser Link wurde gekürzt oder verändert, daher lassen sich seine Karten nicht geben. Lass ihn dir noch einmal schicken.',
    newer:
      'Diese Herausforderung stammt aus einer neueren Version. Lade die Seite online neu, um zu aktualisieren.',
  },
  stakes: {
    leave: 'Du kannst den Link später wieder öffnen. Die Uhr läuft weiter.',
    restart: 'Du bekommst dieselben Karten noch einmal. Die Uhr läuft weiter.',
  },
  won: 'Gewonnen!',
  lost: 'Diesmal nicht',
  tied: 'Gleichstand!',
  you: 'Du',
  time: 'Zeit',
  average: 'Schnitt',
  fastest: 'Schnellster',
  quicker: 'Zuerst gefunden',
  unranked: 'Ohne Wertung: Diese Karten kann man auswendig lernen.',
  resume: 'Wettlauf fortsetzen',
};

import type en from '../en/solo.ts';

export default {
  words: {
    player: 'Gast',
    cards: { one: '{n} Karte', other: '{n} Karten' },
    place: { other: '{n}.' },
    seconds: '{n}\u00a0s',
    size: 'Länge',
    pair: 'Zwei Karten, das gemeinsame Symbol ist eingekreist: {symbol}',
    start: 'Start',
    play: 'Jetzt spielen',
    boast: '{cards} in {time} bei Recognizer. Bist du schneller?',
    practiceBoast: '{cards} in {time} bei Recognizer, im Training. Bist du schneller?',
  },

  menu: {
    description:
      'Zwei runde Karten, ein gemeinsames Symbol, und die Uhr läuft. Kostenlos und auch offline.',
    help: 'Hilfe',
    rankings: 'Rangliste',
    settings: 'Optionen',
    more: 'Weitere Spiele',
    ways: {
      together: { title: 'Zusammen', holds: 'Mit Freunden oder gegen den Computer' },
      learn: { title: 'Lernen', holds: 'Bilder, Wörter und Hausaufgaben' },
      today: { title: 'Heute', holds: 'Dieselben Karten für alle' },
    },
    rival: 'Jetzt: {name}',
    due: { one: '{n} fällig', other: '{n} fällig' },
    streak: { one: 'Serie: {n} Tag', other: 'Serie: {n} Tage' },
    played: 'Heute gespielt.',
    newDeal: 'Neue Karten!',
    homework: { resume: 'Hausaufgabe fortsetzen', handIn: 'Hausaufgabe abgeben' },
    lesson: {
      rule: 'Ein Symbol ist auf beiden Karten. Tippe es an!',
      wrong: '{symbol}: nur auf einer Karte. Tippe auf das eingekreiste Symbol, das beide haben.',
      right: 'Ja, auf beiden: {symbol}! Finde das nächste selbst.',
      done: 'Das ist das ganze Spiel. Drücke Start und spiele gegen die Uhr!',
    },
  },

  board: {
    current: 'Deine Karte',
    next: 'Nächste',
    wrong: 'Das nicht',
  },

  run: {
    timer: { time: 'Zeit', matches: 'Treffer', count: '{done}/{total} · noch {left}' },
    controls: {
      reminder: 'Drücke das Symbol, das beide Karten haben.',
      whose: '{name} spielt gerade.',
      leave: {
        label: 'Verlassen',
        title: 'Lauf verlassen?',
        body: 'Er wird nicht gespeichert. Die Uhr läuft weiter.',
        yes: 'Aufgeben',
        no: 'Weiterspielen',
      },
      restart: {
        label: 'Neu starten',
        title: 'Lauf neu starten?',
        body: 'Du bekommst neue Karten, und dieser Lauf wird nicht gespeichert. Die Uhr läuft weiter.',
        yes: 'Neu geben',
        no: 'Weiterspielen',
      },
    },
    firstTry: {
      name: 'Dein Name (freiwillig)',
      question: 'Bist du das?',
      listed: '{name} steht schon in dieser Tabelle. Wenn du das bist, ist dieser Lauf Training.',
      seen: 'Diese Karten wurden auf diesem Gerät schon gespielt, von {name}. Wenn du das warst, ist dieser Lauf Training.',
      yes: 'Ja, das bin ich',
      yesAs: 'Ja, ich bin {name}',
      no: 'Nein, mein erster Versuch',
    },
    endings: {
      lapsed: 'Dieser Lauf lag eine Stunde unberührt und gilt als aufgegeben.',
      elsewhere: 'Dieser Lauf wurde in einem anderen Tab beendet oder aufgegeben.',
      gone: 'Dieser Lauf ist vorbei: Er wurde beendet, aufgegeben oder lag eine Stunde unberührt.',
    },
  },

  ranked: {
    title: 'Spielen',
    description: 'Finde gegen die Uhr das Symbol, das auf beiden Karten ist.',
    resume: 'Lauf fortsetzen',
    start: {
      pitch: 'Ein Symbol ist auf beiden Karten. Wie schnell findest du es?',
      name: 'Dein Name (freiwillig)',
      size: 'Karten im Lauf',
      sizes: { 10: 'Kurz', 20: 'Mittel', 50: 'Lang' },
      best: '★ {time}',
      start: 'Start',
      replace: {
        title: 'Lauf aufgeben?',
        body: 'Ein Lauf ist noch offen, und seine Uhr läuft. Ein neuer beendet ihn.',
        bodyNaming:
          'Ein Lauf von {name} ist noch offen, und seine Uhr läuft. Ein neuer beendet ihn.',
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
      newFlawlessBest: 'Fehlerfrei!',
      flawlessBest: 'Bestzeit ohne Fehlgriff',
      inTopTen: 'in den Top Ten',
      onBest: 'hinter deiner Bestzeit',
      onOldBest: 'zur alten Bestzeit',
      firstTime: 'deine Bestzeit',
      replay: 'Ohne Wertung: Karten aus einem festen Startwert kann man auswendig lernen.',
      bands: {
        label: 'Dein Tempo, nach der Zeit pro Treffer',
        under: 'unter {time}',
        slower: 'gemütlich',
        names: {
          turtle: 'Schildkröte',
          bicycle: 'Fahrrad',
          rocket: 'Rakete',
          'lightning-bolt': 'Blitz',
        },
      },
      change: {
        open: 'Namen ändern oder Ergebnis entfernen',
        remove: 'Ergebnis entfernen',
        question: {
          title: 'Ergebnis entfernen?',
          body: '{time} von {name} verschwindet endgültig aus Rangliste und Statistik.',
          yes: 'Entfernen',
          no: 'Behalten',
        },
      },
    },
  },

  daily: {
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
  },

  challenge: {
    title: 'Wettlauf',
    description: 'Jemand hat eine Zeit vorgelegt. Spiele dieselben Karten und sei schneller.',
    challenges: '{name} fordert dich heraus',
    practiceTime: 'Eine Trainingszeit, mit schon bekannten Karten.',
    pitch:
      'Spiele dieselben {cards} und finde in jedem Paar das gemeinsame Symbol. Eine Marke am Fortschrittsbalken zeigt das Tempo, das du schlagen musst.',
    refusals: {
      missing: 'Dieser Link enthält keine Herausforderung. Lass ihn dir noch einmal schicken.',
      damaged:
        'Dieser Link wurde gekürzt oder verändert, daher lassen sich seine Karten nicht geben. Lass ihn dir noch einmal schicken.',
      newer:
        'Diese Herausforderung stammt aus einer neueren Version. Lade die Seite online neu, um zu aktualisieren.',
    },
    stakes: {
      leave: 'Nur dein erster Versuch zählt, und Verlassen verbraucht ihn. Die Uhr läuft weiter.',
      restart: 'Du bekommst dieselben Karten noch einmal, als Training. Die Uhr läuft weiter.',
    },
    willBePractice: 'Du kennst diese Karten schon, ein weiterer Lauf ist also Training.',
    willBeAttempt: 'Spielst du es, ist das dein Versuch für den Tag.',
    dailyToday: 'Dies ist das heutige Tagesspiel.',
    dailyOfDate: 'Dies ist das Tagesspiel vom {date}.',
    wasPractice: 'Das war Training: Nur dein erster Versuch zählt.',
    outcomes: {
      won: 'Gewonnen!',
      lost: 'Diesmal nicht',
      tied: 'Gleichstand!',
      practice: 'Training',
    },
    replied: '{name} hat deine Karten gespielt',
    standings: {
      won: 'Du führst!',
      lost: 'Du liegst zurück',
      tied: 'Gleichstand!',
      practice: 'Dein Lauf war Training',
    },
    table: 'Die bisherige Tabelle',
    practiceMark: 'Training',
    wrongPicks: { one: '{n} Fehlgriff', other: '{n} Fehlgriffe' },
    sendOn: 'Tabelle weiterschicken',
    wrong: 'Fehlgriffe',
    you: 'Du',
    time: 'Zeit',
    average: 'Schnitt',
    fastest: 'Schnellster',
    quicker: 'Zuerst gefunden',
    unranked: 'Ohne Wertung: Diese Karten kann man auswendig lernen.',
    resume: 'Wettlauf fortsetzen',
  },

  drill: {
    title: 'Training',
    description:
      'Ein Lauf ohne Wertung, in dem etwa jede zweite Lösung eines deiner langsamsten Symbole ist.',
    nothing: 'Diese Adresse nennt keine Symbole zum Üben. Die Statistik findet deine langsamsten.',
    symbol: 'Symbol',
    before: 'Vorher',
    now: 'Jetzt',
    method: 'Jede Zeit ist die mittlere ihrer Treffer. Das Training wird nicht gewertet.',
    faster: 'Schneller bei {n} von {total}',
    again: 'Noch einmal',
    stats: 'Statistik',
    resume: 'Training fortsetzen',
  },
} satisfies typeof en;

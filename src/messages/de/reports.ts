import type en from '../en/reports.ts';

export default {
  misses: {
    hardest: 'Die schwersten',
    of: '{missed} von {met} falsch',
    instead: 'Stattdessen: {item}',
    play: 'Die schwersten spielen',
    own: 'Das hast du verfehlt',
  },
  reports: {
    title: 'Berichte',
    description:
      'Wer was gefunden hat und was verfehlt wurde, in jeder Hausaufgabe und jedem Live-Raum dieses Geräts.',
    all: 'Alle Berichte',
    room: 'Raum {code}',
    empty: {
      title: 'Noch keine Berichte',
      body: 'Leite einen Live-Raum, und jedes Spiel wird hier mitgeschrieben: wer wie viel gefunden hat, wie schnell, und wer gewonnen hat.',
      homework:
        'Oder gib einen Kartensatz als Hausaufgabe auf und füge die Antworten oben ein: Der Bericht zeigt, was noch eine Stunde braucht.',
      elsewhere:
        'Berichte bleiben auf dem Gerät der Spielleitung. Eine Sicherung in den Einstellungen bringt sie hierher.',
    },
    toRoom: 'Live-Raum leiten',
    toDecks: 'Kartensatz wählen',
    unknown: 'Dieser Bericht ist nicht auf diesem Gerät. Du siehst den neuesten von hier.',
    players: { one: 'Person', other: 'Personen' },
    games: { one: 'Spiel', other: 'Spiele' },
    finds: { one: 'Treffer', other: 'Treffer' },
    rightPresses: 'richtig gedrückt',
    who: 'Wer',
    key: 'Ein Balken zeigt Treffer und Platz in einem Spiel. Darunter stehen die Zeit im Rennen oder der schnellste Treffer, und mit × die Fehlgriffe.',
    game: 'Spiel {n}',
    points: { one: '{n} Punkt', other: '{n} Punkte' },
    symbols: { one: '{n} Symbol pro Karte', other: '{n} Symbole pro Karte' },
    unfinished: 'nicht beendet',
    absent: 'abwesend',
    exits: { left: 'gegangen', removed: 'entfernt' },
    columns: {
      name: 'Name',
      wins: 'Siege',
      games: 'Spiele',
      finds: 'Treffer',
      wrongPresses: 'Fehlgriffe',
      note: 'Hinweis',
      place: 'Platz',
      time: 'Zeit',
      fastest: 'Schnellster Treffer',
      game: 'Spiel',
      rule: 'Regel',
      length: 'Länge',
      deck: 'Kartensatz',
      start: 'Beginn',
      best: 'Bester',
      tries: 'Versuche',
      tryNumber: 'Versuch',
      atFirstPress: 'Auf Anhieb',
      items: 'Einträge',
      finished: 'Beendet',
      item: 'Eintrag',
      secondFace: 'Zweite Seite',
      missedBy: 'Verfehlt von',
      metBy: 'Gesehen von',
      instead: 'Stattdessen gedrückt',
      pressedBy: 'Gedrückt von',
    },
    pupils: { one: 'Person', other: 'Personen' },
    tries: { one: 'Versuch', other: 'Versuche' },
    items: { one: 'Eintrag', other: 'Einträge' },
    atFirstPress: 'auf Anhieb',
    homework: {
      practice: 'Hausaufgabe, Üben',
      clock: 'Hausaufgabe, gegen die Uhr',
    },
    try: 'Versuch {n}',
    triesKey:
      'Ein Balken zeigt, wie viele Einträge ein Versuch auf Anhieb gefunden hat. Darunter stehen seine Zeit, mit × die Fehlgriffe, und wann er endete.',
    link: 'Der Link zur Hausaufgabe',
    noHandIns:
      'Noch hat niemand abgegeben. Öffne die Links, die du bekommst, oder füge oben den ganzen Chat ein.',
    what: {
      noMisses: 'Niemand hat etwas verfehlt',
      others: {
        one: '{n} weiterer Eintrag wurde verfehlt',
        other: '{n} weitere Einträge wurden verfehlt',
      },
      known: {
        one: '{n} Eintrag, den niemand verfehlt hat',
        other: '{n} Einträge, die niemand verfehlt hat',
      },
      practise: 'Üben',
      inRoom: 'Im Live-Raum',
      filled: {
        one: '{n} Eintrag: die schwersten, und genug andere für volle Karten.',
        other: '{n} Einträge: die schwersten, und genug andere für volle Karten.',
      },
    },
    grid: 'Wer was verfehlt hat',
    marks: {
      missed: 'verfehlt',
      learnt: 'verfehlt, später gefunden',
      found: 'gefunden',
      seen: 'gesehen, jemand war schneller',
    },
    showGrid: 'Zeigen, wer was verfehlt hat',
    missedNone: 'Nichts verfehlt',
    missedThese: 'Verfehlt: {items}',
    paste: {
      label: 'Abgaben einfügen',
      add: 'Hinzufügen',
      close: 'Schließen',
      large:
        'Das ist mehr als 1 MB Text, deshalb wurde nichts hinzugefügt. Füge nur den Teil mit den Antworten ein.',
      none: 'In diesem Text steht keine Abgabe. Eine Abgabe ist ein Link, der „#hand-in=“ enthält.',
      unnamed: { one: '{n} ohne Namen', other: '{n} ohne Namen' },
      outcomes: {
        added: {
          one: '{n} Abgabe zu „{title}“ hinzugefügt',
          other: '{n} Abgaben zu „{title}“ hinzugefügt',
        },
        already: {
          one: '{n} Abgabe war schon in „{title}“',
          other: '{n} Abgaben waren schon in „{title}“',
        },
        waiting: {
          one: '{n} Abgabe gehört zu einer Hausaufgabe, die dieses Gerät nicht kennt, und wird aufbewahrt',
          other:
            '{n} Abgaben gehören zu Hausaufgaben, die dieses Gerät nicht kennt, und werden aufbewahrt',
        },
        cut: {
          one: '{n} Abgabe ist abgeschnitten oder beschädigt. Bitte noch einmal darum',
          other: '{n} Abgaben sind abgeschnitten oder beschädigt. Bitte noch einmal darum',
        },
        newer: {
          one: '{n} Abgabe stammt aus einer neueren Version. Lade die Seite mit Internet neu und füge sie noch einmal hinzu',
          other:
            '{n} Abgaben stammen aus einer neueren Version. Lade die Seite mit Internet neu und füge sie noch einmal hinzu',
        },
        unsaved: {
          one: '{n} Abgabe wurde nicht gespeichert, weil der Speicher des Browsers sie abgelehnt hat',
          other:
            '{n} Abgaben wurden nicht gespeichert, weil der Speicher des Browsers sie abgelehnt hat',
        },
      },
    },
    waiting: {
      one: '{n} Abgabe wartet. Öffne den Link ihrer Hausaufgabe auf diesem Gerät, dann kommt sie in den Bericht:',
      other:
        '{n} Abgaben warten. Öffne den Link ihrer Hausaufgabe auf diesem Gerät, dann kommen sie in den Bericht:',
    },
    discard: {
      title: 'Die wartenden Abgaben verwerfen?',
      body: 'Um sie zurückzuholen, füge ihre Links noch einmal ein.',
      yes: 'Verwerfen',
    },
    save: 'CSV-Datei',
    print: 'Drucken',
    remove: {
      title: 'Den Bericht „{title}“ löschen?',
      body: '{date}: {counts}. Das lässt sich nicht rückgängig machen.',
      yes: 'Löschen',
      no: 'Behalten',
    },
  },
} satisfies typeof en;

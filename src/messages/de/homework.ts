import type en from '../en/homework.ts';

export default {
  clock: {
    title: 'Gegen die Uhr',
    description: 'Jeder Kartensatz auf Zeit, mit Bestzeit und einem Link für Freunde.',
    resume: 'Lauf gegen die Uhr fortsetzen',
    pitch: 'Zu findende Treffer: {n}. Nichts kommt zweimal dran.',
    bestTimes: 'Bestzeiten',
    firstTime: 'Die Zeit steht!',
    newBest: 'Neue Bestzeit!',
    yourBest: 'ist deine Bestzeit',
    onYourBest: 'zu deiner Bestzeit',
    challenge: 'Jemanden herausfordern',
    photos: 'Fotos bleiben auf diesem Gerät, darum gibt es keinen Link zum Herausfordern.',
  },

  setting: {
    open: 'Als Hausaufgabe',
    title: 'Hausaufgabe',
    how: 'So wird gespielt',
    kinds: { practice: 'Üben', clock: 'Gegen die Uhr' },
    speech: 'Sprachen zum Vorlesen',
    titleField: 'Titel (freiwillig)',
    send: 'Link senden',
    text: 'Hausaufgabe: {title}',
    replies:
      'Die Klasse schickt Links zurück. Öffne sie, oder füge den ganzen Chat unter Berichte ein.',
    reports: 'Berichte',
    earlier: 'Das hast du schon aufgegeben. Alle Abgaben kommen in einen Bericht.',
    anew: 'Neu aufgeben, für eine andere Klasse',
    photos:
      'Eine Hausaufgabe steckt in einem Link, und Fotos bleiben auf diesem Gerät. Nimm die Fotos heraus, oder ersetze sie durch Zeichnungen oder Wörter.',
    unsaved:
      'Der Link funktioniert, aber dieses Gerät konnte die Hausaufgabe nicht speichern. Heb den Link auf: Öffnest du ihn später, ist der Bericht wieder da.',
  },

  sending: {
    asText: 'Der Link als Text',
    large: 'Groß zeigen',
    print: 'Drucken',
    dense:
      'Eine lange Liste ergibt einen dichten Code. Zeige ihn groß oder drucke ihn, damit Handys ihn lesen können.',
    noCode:
      'Diese Liste ist zu lang für einen QR-Code: Ihr Link hat mehr Zeichen, als ein Code fasst. Sende den Link.',
    long: 'Diese Liste ist zu lang für einen QR-Code, und manche Messenger würden den Link kürzen. Sende ihn per E-Mail oder über eure Lernplattform.',
  },

  homework: {
    title: 'Hausaufgabe',
    description: 'Spiel deine Hausaufgabe und gib sie mit einem Link ab. Ganz ohne Konto.',
    refusals: {
      missing: 'Diese Adresse enthält keine Hausaufgabe. Öffne den Link deiner Lehrkraft.',
      damaged:
        'Dieser Link wurde gekürzt oder verändert. Bitte deine Lehrkraft, ihn noch einmal zu senden.',
      newer: 'Diese Hausaufgabe stammt aus einer neueren Version. Lade die Seite online neu.',
    },
    items: { one: '{n} Eintrag', other: '{n} Einträge' },
    rounds: { one: '{n} Runde', other: '{n} Runden' },
    kinds: { practice: 'ohne Uhr', clock: 'gegen die Uhr' },
    rule: 'Tippe an, was auf beiden Karten ist.',
    name: 'Dein Name',
    needsName: 'Gib zuerst deinen Namen ein, damit deine Lehrkraft weiß, von wem die Aufgabe ist.',
    begun: '{name} hat schon angefangen und macht dort weiter.',
    finished: '{name} ist fertig. Noch einmal spielen ist Versuch {n}.',
    showResult: 'Versuch {n} zum Abgeben zeigen',
    waited: {
      one: '{n} Abgabe hat auf diese Hausaufgabe gewartet und steht jetzt im Bericht.',
      other: '{n} Abgaben haben auf diese Hausaufgabe gewartet und stehen jetzt im Bericht.',
    },
    report: 'Bericht öffnen',
    stakes: {
      leave:
        'Fertige Runden bleiben erhalten. Diese noch einmal zu spielen ist ein weiterer Versuch.',
      restart: 'Diese Runde beginnt von vorn, und das zählt als weiterer Versuch.',
    },
    tryNumber: 'Versuch {n}',
    nextRound: 'Runde {n} von {total} starten',
    later: 'Später',
    back: 'Zurück',
    renamed: 'Sie wird als Arbeit von {name} abgegeben.',
    handIn: 'Abgeben',
    handedIn: 'Ist abgegeben',
    howToHandIn:
      'Sende den Link an deine Lehrkraft, oder lass sie den Code scannen. Er enthält deinen Namen, deine Zeit, den Versuch und deine Fehler.',
    send: 'An die Lehrkraft senden',
    from: 'Abgabe: {name}',
  },
} satisfies typeof en;

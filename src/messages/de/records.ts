import type en from '../en/records.ts';

export default {
  result: {
    title: 'Ergebnis',
    description: 'Deine Zeit, Treffer für Treffer.',
    done: 'Geschafft!',
    finished: 'Im Ziel',
    guesswork: 'Mehr Fehlgriffe als Treffer, daher kein Jubel. Erst schauen, dann drücken.',
    none: 'Es gibt kein Ergebnis zu zeigen. Beende einen Lauf, dann erscheint es hier.',
    wrongPicks: { one: 'Fehlgriff', other: 'Fehlgriffe' },
    average: 'pro Treffer',
    fastest: 'schnellster Treffer',
    again: 'Noch einmal',
    resume: 'Lauf fortsetzen',
    rankings: 'Rangliste',
    challenge: 'Jemanden herausfordern',
    matchByMatch: 'Treffer für Treffer',
    slowest: 'Am langsamsten: {symbol}, {time}',
    match: 'Treffer {n}: {symbol}, {time}',
    missed: 'Falsch: {symbols}',
    notSaved: {
      full: 'Dieses Ergebnis wurde nicht gespeichert: Der Speicher des Browsers ist voll. Älteres bleibt erhalten.',
      blocked: 'Dieses Ergebnis wurde nicht gespeichert: Der Browser sperrt den Speicher.',
      newer:
        'Dieses Ergebnis wurde nicht gespeichert: Deine Ergebnisse stammen aus einer neueren Version. Lade die Seite online neu.',
      elsewhere: 'Dieses Ergebnis ist in diesem Browser nicht gespeichert.',
    },
  },

  rename: {
    open: 'Namen ändern',
    whose: 'Wem gehört das Ergebnis?',
    effect: '{time} zählt dann für {name}.',
    taken: '{name} hat diese Karten auch gespielt. Dann zählt nur der frühere der beiden Versuche.',
    name: 'Name',
    save: 'Speichern',
    cancel: 'Abbrechen',
  },

  rankings: {
    title: 'Rangliste',
    description: 'Die zehn besten Zeiten jeder Länge, gespeichert in diesem Browser.',
    flawless: 'Ohne Fehlgriff',
    bestOnly: 'Nur Bestzeit je Person',
    place: 'Platz',
    name: 'Name, Datum',
    time: 'Zeit',
    wrong: 'Fehler',
    empty: 'Noch keine Zeiten. Der erste Platz wartet auf dich.',
    noFlawless: 'Noch kein Lauf ohne Fehlgriff. Erst schauen, dann drücken.',
  },

  stats: {
    title: 'Statistik',
    description: 'Deine Zeiten, deine Treffsicherheit und die Symbole, die dich aufhalten.',
    name: 'Name',
    runs: { one: 'Lauf', other: 'Läufe' },
    personalBest: 'Bestzeit',
    form: 'Schnitt der letzten fünf',
    meanSoFar: 'Schnitt bisher',
    accuracy: 'richtig gedrückt',
    times: 'Zeiten',
    chart:
      'Diagramm aller Zeiten mit der jeweiligen Bestzeit. Die Zahlen stehen in der Tabelle darunter.',
    run: 'Lauf',
    date: 'Datum',
    time: 'Zeit',
    best: 'Beste',
    bestSoFar: 'Bestzeit bis dahin',
    beyond: 'Über der Skala',
    showTable: 'Als Tabelle zeigen',
    showMore: 'Frühere Läufe zeigen',
    hideTable: 'Tabelle ausblenden',
    slowest: 'Langsamste Symbole',
    symbol: 'Symbol',
    median: 'Median',
    found: 'Anzahl',
    recent:
      'Aus höchstens deinen letzten {runs} Läufen, unter den Symbolen, die du mindestens {times}-mal gefunden hast.',
    tooFew:
      'Ein Symbol erscheint hier, sobald du es {times}-mal gefunden hast. Spiele noch ein paar Läufe.',
    drill: 'Diese üben',
    rename: 'Umbenennen oder vereinen',
    renameHint: 'Gib einen neuen Namen ein, oder einen anderen, um beide zu vereinen.',
    renameEffect: 'Alle Ergebnisse von {old} bekommen den Namen {name}.',
    mergeEffect:
      'Alle Ergebnisse von {old} kommen zu denen von {name}. Sie lassen sich nicht wieder trennen.',
    merge: 'Vereinen',
    empty:
      'Noch keine Läufe dieser Länge. Hier zählen nur gewertete Läufe, nicht Tagesspiel, Wettlauf oder Üben.',
  },
} satisfies typeof en;

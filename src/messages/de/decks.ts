import type en from '../en/decks.ts';

export default {
  decks: {
    deck: 'Kartensatz',
    spoken: '„{word}“ usw. vorlesen auf',
    silent: 'Nicht vorlesen',
    choose: 'Wähle einen Kartensatz',
    topic: {
      words: 'Wörter auf',
      pictures: 'Nur Bilder',
      againstPictures: 'Bilder',
      against: 'Dazu passen',
      mix: 'Mischen mit',
      another: 'Thema …',
      remove: '{topic} weglassen',
      articles: 'Mit Artikeln',
    },
    builtIn: 'Die Symbole des Spiels',
    symbols: 'Symbole pro Karte',
    unnamed: 'Kartensatz ohne Namen',
    make: 'Eigene Karten machen',
    photo: 'Foto {n}',
    lost: 'Diese Fotos fehlen auf diesem Gerät und erscheinen als Zahlen: {list}.',
    size: { one: '{n} Eintrag, {size} pro Karte', other: '{n} Einträge, {size} pro Karte' },
    cannotBeSent: 'Räume nehmen keinen Kartensatz mit Fotos: Die bleiben auf diesem Gerät.',
    tooAlike:
      'Zu viele Einträge dieses Kartensatzes ähneln sich, um einen Tisch mit Mittelkarte zu füllen. Füge zwei hinzu oder spiele ein Duell.',
    refused: {
      noTopic: 'Dieses Thema oder diese Sprache gibt es im Bildwörterbuch nicht.',
      missing:
        'Dieser Kartensatz ist nicht auf diesem Gerät oder nicht fertig. Wähle einen anderen.',
      damaged:
        'Dieser Link zu einem Kartensatz ist abgeschnitten oder verändert. Bitte noch einmal darum.',
      newer: 'Dieser Kartensatz stammt aus einer neueren Version. Lade die Seite online neu.',
    },
  },

  practice: {
    title: 'Üben',
    pictures: { title: 'Mit Bildern üben', holds: 'Ohne Uhr und ohne Lesen. Für kleine Kinder.' },
    description: 'Ohne Uhr: für kleine Kinder, zum Vokabellernen und zum Aufwärmen.',
    pitch: 'Keine Uhr, keine Rangliste. Lass dir Zeit und sieh, wie jedes gefundene Symbol heißt.',
    find: 'Was ist auf beiden Karten?',
    found: 'Treffer',
    hint: 'Tipp',
    leave: 'Verlassen',
    allFound: 'Alle gefunden!',
    someFound: { one: '{n} gefunden!', other: '{n} gefunden!' },
    score: '{n} von {total}',
    comeBack: 'Was du an zwei Tagen so findest, das sitzt.',
    firstPress: 'auf Anhieb',
    missed: 'Noch einmal ansehen',
    those: { one: 'Dieses üben', other: 'Diese {n} üben' },
    name: 'Dein Name (freiwillig)',
    dueDecks: 'Kartensätze mit fälligen Einträgen',
    again: 'Noch einmal',
    done: 'Fertig',
    resume: 'Weiter üben',
    replace: {
      title: 'Neu anfangen?',
      body: 'Eine Übung ist noch offen: {done} von {total} gefunden. Eine neue beendet sie.',
      yes: 'Neu anfangen',
      no: 'Behalten',
    },
  },

  learning: {
    stages: { known: 'Sitzt', shaky: 'Wackelt', new: 'Neu' },
    list: 'Alle Einträge',
    listOf: 'Was {name} kann',
    due: { one: '{n} fällig', other: '{n} fällig' },
    dueNow: 'jetzt fällig',
    dueIn: { one: 'in {n} Tag fällig', other: 'in {n} Tagen fällig' },
    reset: {
      title: 'Lernstand zurücksetzen?',
      body: 'Alle Einträge von „{deck}“ sind für {name} dann wieder neu. Der Kartensatz selbst bleibt.',
      yes: 'Zurücksetzen',
      no: 'Behalten',
    },
  },

  print: {
    title: 'Drucken',
    description: 'Jeder Kartensatz als runde oder eckige Karten zum Drucken und Ausschneiden.',
    sheets: { one: '{cards} auf {n} Blatt', other: '{cards} auf {n} Blättern' },
    advice:
      'Drucke auf A4 oder Letter in 100 % Größe, am besten auf festes Papier. Jede Karte misst {size} mm. Breite Ränder brauchen mehr Blätter.',
    shape: 'Form',
    shapes: { round: 'Rund', square: 'Eckig' },
    size: 'Größe',
    sizes: { 85: 'Groß', 60: 'Klein' },
    takes: { one: '{n} Blatt', other: '{n} Blatt' },
    andRules: '{cards} und die Spiele',
    pack: 'Satz {n}',
    packs: {
      one: 'Ein Satz enthält die ganze Liste.',
      other:
        '{n} Sätze enthalten zusammen die ganze Liste. Auf jeder Karte steht ihr Satz: Spiele immer nur mit einem.',
    },
    withLines: 'Schnittlinien',
    withRules: 'Ein Blatt mit drei Spielen dazu',
    rules: {
      title: 'Drei Spiele für den Tisch',
      always:
        'Zwei Karten haben immer genau eines gemeinsam. Es kann verschieden groß sein oder auf der einen Karte als Wort stehen und auf der anderen als seine Bedeutung. Wer es findet, sagt es laut. Alle suchen gleichzeitig.',
      games: [
        {
          name: 'Sammeln',
          players: 'Zwei bis acht Personen',
          how: 'Alle bekommen eine Karte, der Rest liegt als offener Stapel in der Mitte. Wer zuerst nennt, was die eigene Karte mit der obersten des Stapels gemeinsam hat, nimmt diese und legt sie auf die eigene. Mit ihr geht es weiter. Ist der Stapel leer, gewinnt, wer die meisten Karten hat.',
        },
        {
          name: 'Ablegen',
          players: 'Zwei bis sechs Personen',
          how: 'Legt eine Karte in die Mitte und verteilt den Rest gleichmäßig. Alle halten ihren Stapel offen. Nenne, was deine oberste Karte mit der in der Mitte gemeinsam hat, und lege sie dorthin. Wer zuerst keine Karten mehr hat, gewinnt. Zum Ausgleich bekommen Schnellere ein paar mehr.',
        },
        {
          name: 'Im Team',
          players: 'Allein oder gemeinsam, gut für kleine Kinder',
          how: 'Alle bekommen eine Karte, der Rest liegt als offener Stapel in der Mitte. Startet ein Lied oder eine Sanduhr. Haben alle genannt, was ihre Karte mit der obersten des Stapels gemeinsam hat, nimmt reihum jemand diese als eigene. Helft einander! Zählt, wie viele Karten ihr geschafft habt, und versucht, das zu übertreffen.',
        },
      ],
    },
    print: 'Drucken',
    preview: 'Die Kartenbögen, wie sie gedruckt werden',
  },
} satisfies typeof en;

import type en from '../en/site.ts';

export default {
  site: {
    siteName: 'Recognizer',
    language: 'Sprache',
    offer: 'Auf Deutsch spielen',
    needsConnection: 'Eine neue Sprache braucht einmal eine Verbindung.',
    previewAlt: 'Zwei runde Karten mit bunten Symbolen, das gemeinsame ist eingekreist',
    needsScript:
      'Diese Seite braucht JavaScript. Schalte es ein und lade neu. Die Hilfe geht auch ohne.',
    tooOld:
      'Dieser Browser ist zu alt für diese Spiele. Sie brauchen mindestens Safari 16 (iOS 16), Chrome 111, Firefox 121 oder Samsung Internet 22.',
    failure: {
      title: 'Etwas ist schiefgegangen',
      body: 'Ein Teil dieser Seite wurde nicht geladen oder läuft nicht mehr. Deine gespeicherten Ergebnisse sind sicher.',
      reload: 'Neu laden',
    },
    notFound: {
      title: 'Kein Treffer',
      body: 'Unter dieser Adresse gibt es keine Seite.',
      action: 'Zum Menü',
    },
  },

  common: {
    menu: 'Menü',
    help: 'Hilfe',
    dismiss: 'Ausblenden',
    comma: ', ',
    nameFull: 'Ein Name hat höchstens 24 Zeichen.',
    decimalMark: ',',
  },

  storage: {
    blocked: 'Dieser Browser sperrt den Speicher. Du kannst spielen, aber nichts wird gespeichert.',
    full: 'Der Speicher dieses Browsers ist voll, die letzte Änderung wurde nicht gespeichert. Älteres bleibt erhalten.',
    newer:
      'Einige Daten stammen aus einer neueren Version und bleiben unberührt. Lade die Seite online neu, um zu aktualisieren. Bis dahin werden Änderungen daran nicht gespeichert.',
    damaged:
      'Einige gespeicherte Daten waren beschädigt. Alles Lesbare ist noch da, und das Original wurde beiseitegelegt: Eine Sicherung enthält es.',
  },

  share: {
    copied: 'Kopiert. Füge es in eine Nachricht ein.',
    copy: 'Link kopieren',
    code: 'QR-Code',
    scan: 'Mit der Handykamera scannen',
    close: 'Schließen',
    copyByHand: 'Dieser Browser konnte weder teilen noch kopieren. Kopiere den Text unten.',
  },

  settings: {
    title: 'Optionen',
    description: 'Ton, Bewegung, Design, Sprache, Sicherungen und Installation.',
    language: 'Sprache',
    options: {
      title: 'Bild und Ton',
      sound: 'Ton',
      soundHint: 'Der Stummschalter eines iPhones schaltet ihn ab.',
      motion: 'Weniger Bewegung',
      motionHint: 'Folgt deinem Gerät, bis du selbst wählst.',
      reminder: 'Erinnerung',
      reminderHint: 'Eine Zeile im Lauf, die sagt, was zu tun ist.',
      pace: 'Tempomarke',
      paceHint: 'Zeigt, wie weit dein bester Lauf jetzt war.',
      quickRestart: 'Neustart ohne Nachfrage',
      quickRestartHint: 'R gibt sofort neu. Tagesspiel und Wettlauf fragen weiterhin.',
      theme: 'Design',
      themes: { system: 'System', light: 'Hell', dark: 'Dunkel' },
    },
    data: {
      title: 'Deine Daten',
      where:
        'Ergebnisse bleiben in diesem Browser. Eine Sicherung ist eine Datei, die sie in einen anderen bringt. Ein Import ergänzt, was schon da ist.',
      safari:
        'Safari löscht die Daten einer Website nach sieben Tagen ohne Besuch, wenn sie nicht installiert ist. Auf iPhone und iPad beginnt die installierte App mit eigenem Speicher: hier exportieren, dort importieren.',
      export: 'Sicherung exportieren',
      import: 'Sicherung importieren',
      added: { one: '{n} neues Ergebnis importiert.', other: '{n} neue Ergebnisse importiert.' },
      classwork: {
        one: '{n} Eintrag für Hausaufgaben, Berichte oder das Üben kam hinzu.',
        other: '{n} Einträge für Hausaufgaben, Berichte oder das Üben kamen hinzu.',
      },
      nothingNew: 'Importiert. Die Sicherung enthielt keine neuen Ergebnisse.',
      bad: {
        one: '{n} beschädigter Eintrag wurde repariert oder ausgelassen.',
        other: '{n} beschädigte Einträge wurden repariert oder ausgelassen.',
      },
      unknown: {
        one: '{n} Teil der Datei ist hier unbekannt und wurde ausgelassen.',
        other: '{n} Teile der Datei sind hier unbekannt und wurden ausgelassen.',
      },
      imported: 'Importiert.',
      overLimit: {
        one: '{n} Ergebnis aus Match & Dash reicht nicht für die Bestenliste.',
        other: '{n} Ergebnisse aus Match & Dash reichen nicht für die Bestenliste.',
      },
      decks: { one: '{n} Kartensatz kam hinzu.', other: '{n} Kartensätze kamen hinzu.' },
      decksUpdated: {
        one: '{n} Kartensatz wurde aktualisiert.',
        other: '{n} Kartensätze wurden aktualisiert.',
      },
      decksAwaiting: {
        one: '{n} Kartensatz weicht von dem hier ab. Beide Fassungen bleiben, bis du wählst.',
        other: '{n} Kartensätze weichen von denen hier ab. Alle Fassungen bleiben, bis du wählst.',
      },
      gamesAwaiting: {
        one: 'Von {n} Spiel im Punkteblock gibt es verschiedene Fassungen. Sie bleiben, bis du wählst.',
        other:
          'Von {n} Spielen im Punkteblock gibt es verschiedene Fassungen. Sie bleiben, bis du wählst.',
      },
      missingPhotos: {
        one: '{n} Foto ist nicht mehr auf diesem Gerät und fehlt in der Sicherung. Sein Kartensatz sagt, welches.',
        other:
          '{n} Fotos sind nicht mehr auf diesem Gerät und fehlen in der Sicherung. Ihre Kartensätze sagen, welche.',
      },
      compareDecks: 'Kartensätze vergleichen',
      compareGames: 'Spiele vergleichen',
      decksOverLimit: {
        one: '{n} Kartensatz wurde ausgelassen: Es ist Platz für 100 Kartensätze und 1.000 Fotos.',
        other:
          '{n} Kartensätze wurden ausgelassen: Es ist Platz für 100 Kartensätze und 1.000 Fotos.',
      },
      lostPhotos: {
        one: '{n} Foto ist in der Datei beschädigt oder fehlt.',
        other: '{n} Fotos sind in der Datei beschädigt oder fehlen.',
      },
      refusals: {
        large: 'Diese Datei ist zu groß: Eine Sicherung hat höchstens 200 MB.',
        empty: 'Diese Datei ist leer.',
        unreadable:
          'Diese Datei ist nicht als Sicherung lesbar: Sie ist unvollständig, beschädigt oder kein JSON.',
        foreign: 'Diese Datei ist keine Recognizer-Sicherung.',
        newerFile:
          'Diese Sicherung stammt aus einer neueren Version. Lade die Seite online neu und versuche es wieder.',
        newer:
          'Die Daten hier stammen aus einer neueren Version. Lade die Seite online neu und versuche es wieder.',
        full: 'Der Speicher dieses Browsers ist zu voll für die Sicherung.',
        blocked: 'Dieser Browser sperrt den Speicher.',
      },
      unchanged: 'Nichts wurde geändert.',
      clear: 'Alle Daten löschen',
      cleared: 'Alle Daten wurden gelöscht.',
      question: {
        title: 'Alle Daten löschen?',
        body: 'Ergebnisse, Ranglisten und Optionen aller drei Spiele und deine Kartensätze werden aus diesem Browser gelöscht. Nur eine Sicherung bringt sie zurück.',
        yes: 'Alles löschen',
        no: 'Behalten',
      },
    },
    install: {
      title: 'Offline spielen',
      copy: {
        checking: 'Offline-Kopie wird geprüft…',
        saving: 'Offline-Kopie wird gespeichert…',
        ready: 'Bereit zum Offline-Spielen.',
        incomplete: 'Die Offline-Kopie ist unvollständig.',
        unavailable: 'Hier ist keine Offline-Kopie möglich.',
      },
      offline:
        'Mit einer vollständigen Kopie auf diesem Gerät läuft jedes Spiel ohne Verbindung. Jeder Besuch mit Verbindung ergänzt, was fehlt, nur nicht über einfaches HTTP und in manchen privaten Fenstern. Installiert bekommt die Seite auch ein eigenes Symbol und den ganzen Bildschirm.',
      how: 'Tippe auf iPhone oder iPad in Safari auf „Teilen“ und dann „Zum Home-Bildschirm“. Andere Browser haben „Installieren“ im Menü.',
      install: 'Installieren',
      installed: 'Die App ist installiert.',
    },
  },
} satisfies typeof en;

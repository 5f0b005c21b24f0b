import type en from '../en/room.ts';

export default {
  room: {
    title: 'Live-Raum',
    description: 'Alle am eigenen Gerät, mit denselben Karten im selben Moment.',
    resume: 'Zurück in deinen Raum',
    code: 'Raumcode',
    report: 'Bericht',
    door: {
      pitch: 'Alle am eigenen Gerät, dieselben Karten im selben Moment.',
      name: 'Dein Name',
      open: 'Raum öffnen',
      host: 'Spielleitung',
      or: 'oder mitspielen',
      join: 'Beitreten',
      invited: 'Du bist eingeladen in den Raum',
      another: 'Anderen Raum öffnen oder betreten',
      deck: 'Mit den Karten {name}',
      connecting: 'Verbinde …',
      returning: 'Zurück an deinen Platz …',
      retrying: 'Der Server ist nicht erreichbar. Nächster Versuch läuft …',
      waiting: 'Warte, bis die Spielleitung dich hereinlässt …',
      wantsSeat:
        '{name} hat hier schon einen Platz, ist aber weg. Wenn du das bist, kann die Spielleitung ihn diesem Gerät geben. Sonst brich ab und wähl einen anderen Namen.',
      wayBack: 'Zurück in Raum {code}',
      takeBack: 'Hier als {name} spielen',
      reload: 'Neu laden',
      noName: 'Gib zuerst deinen Namen ein, damit die anderen dich erkennen.',
      badCode:
        'Ein Raumcode hat fünf Buchstaben oder Ziffern und keine Vokale. Frag bei der Spielleitung nach.',
      none: 'Diese Seite hat keinen Server für Live-Räume.',
      instead:
        'Um die Wette geht es trotzdem: Spiel eine Runde und verschick sie als Herausforderung. Wer den Link öffnet, bekommt dieselben Karten und deine Zeit als Ziel.',
      challenge: 'Spielen und herausfordern',
    },
    failures: {
      'no-room':
        'Es gibt keinen Raum mit diesem Code. Frag bei der Spielleitung nach oder öffne selbst einen.',
      gone: 'Diesen Raum gibt es nicht mehr: Er war zehn Minuten leer, oder sein Server wurde neu gestartet. Öffne einen neuen oder frag nach dem neuen Code.',
      restarted:
        'Der Server wurde neu gestartet, und der Raum ist damit zu Ende. Öffne einen neuen oder frag nach dem neuen Code.',
      idle: 'Der Raum wurde nach zwei Stunden ohne Spiel geschlossen. Öffne einen neuen.',
      'name-taken': 'Dieser Name ist im Raum schon vergeben. Wähl einen anderen.',
      full: 'Dieser Raum ist voll: Er hat 40 Plätze. Versuch es wieder, wenn jemand gegangen ist, oder öffne einen anderen.',
      locked:
        'Dieser Raum ist abgeschlossen. Bitte die Spielleitung, ihn aufzuschließen, und versuch es noch einmal.',
      removed:
        'Die Spielleitung hat dich aus dem Raum entfernt. Wenn du wieder beitrittst, muss sie dich hereinlassen.',
      declined:
        'Die Spielleitung hat dich nicht hereingelassen. Frag nach oder öffne selbst einen Raum.',
      moved:
        'Die Spielleitung hat deinen Platz einem anderen Gerät gegeben. Um hier zu spielen, tritt mit anderem Namen bei.',
      seated:
        'Du bist schon in einem anderen Tab in diesem Raum. Wechsle hierher oder tritt mit anderem Namen bei.',
      replaced:
        'Dein Platz ist jetzt in einem anderen Tab. Hol ihn zurück oder tritt mit anderem Namen bei.',
      busy: 'Der Server hat keinen Platz für weitere Räume. Versuch es in ein paar Minuten wieder.',
      'too-often':
        'Aus deinem Netz kamen zu viele Versuche. Warte eine Minute und versuch es dann wieder.',
      'too-big':
        'Eine Nachricht war dem Server zu groß. Tritt wieder bei und wähl einen kleineren Kartensatz.',
      malformed:
        'Diese Seite und der Server haben sich nicht verstanden. Lade neu und versuch es noch einmal.',
      'old-page': 'Diese Seite ist zu alt für den Server. Lade neu, um die neue zu bekommen.',
      'old-server':
        'Diese Seite ist zu neu für den Server. Bitte um ein Update des Servers oder versuch es später wieder.',
      unreachable:
        'Der Server ist nicht erreichbar. Prüf deine Verbindung und versuch es noch einmal.',
    },
    objections: {
      'not-host': 'Das kann nur die Spielleitung.',
      'no-players':
        'Es ist noch niemand zum Spielen da. Warte auf jemanden oder schalte die Anzeige aus.',
      'no-place': 'Alle 40 Plätze sind besetzt, darum bleibt dieser Bildschirm eine Anzeige.',
      photos:
        'Fotos bleiben auf deinem Gerät, darum geht dieser Kartensatz nicht im Raum. Wähl einen anderen.',
    },
    lost: 'Verbindung verloren. Verbinde neu … Dein Platz bleibt frei.',
    cameLate:
      'Das nächste Spiel begann, bevor deine Verbindung wieder da war. Deine letzten Treffer zählen darum nicht.',
    applicants: {
      newcomer: '{name} möchte herein.',
      seat: '{name} möchte den eigenen Platz auf einem anderen Gerät.',
      more: '{n} weitere in der Schlange',
      admit: 'Hereinlassen',
      decline: 'Abweisen',
    },
    invite: {
      at: 'Mitspielen auf {address}',
      share: 'Link teilen',
      text: 'Spiel live Recognizer mit mir. Der Raumcode ist {code}.',
      local: 'Nur dieser Computer erreicht diese Adresse',
      network:
        'Damit andere Geräte mitspielen können, beende den Server und starte ihn mit {start} oder {npx}. Öffne dann die Adresse, die er ausgibt.',
    },
    members: {
      count: { one: '{n} Person', other: '{n} Personen' },
      alone: 'Warte auf die anderen …',
      you: 'du',
      host: 'leitet',
      display: 'Anzeige',
      away: 'weg',
      left: 'gegangen',
      locked: 'Abgeschlossen',
      wins: { one: '{n} Sieg', other: '{n} Siege' },
      manage: 'Optionen für {name}',
      afterRemoval: 'Nach dem Entfernen warten alle Neuen, bis du sie hereinlässt.',
      offline: 'Dafür braucht es eine Verbindung. Verbinde neu …',
      remove: 'Aus dem Raum entfernen',
      promote: 'Zur Spielleitung machen',
      cancel: 'Abbrechen',
      all: 'Wer dabei ist',
      close: 'Schließen',
    },
    teams: {
      label: 'Teams',
      none: 'Keine Teams',
      count: { one: '{n} Team', other: '{n} Teams' },
      draw: 'Neu auslosen',
      byHand: 'Tippe auf einen Namen, um sein Team zu ändern.',
      undone: 'Die Teams, die du von Hand gebildet hast, gehen verloren.',
      yours: 'Dein Team: {team}',
      rule: 'Für ein Team zählen seine Punkte geteilt durch seine Mitglieder.',
      shared:
        'Wer das gemeinsame Symbol zuerst findet, holt den Punkt. Das Spiel endet, sobald jemand {n} hat.',
      race: {
        one: 'Alle spielen dieselbe {n} Karte um die Wette.',
        other: 'Alle spielen dieselben {n} Karten um die Wette.',
      },
      byPlace: 'Der letzte Platz bringt 1 Punkt, jeder Platz davor 1 mehr.',
      win: '{name} gewinnen!',
      names: {
        cat: 'Katzen',
        dog: 'Hunde',
        turtle: 'Schildkröten',
        bird: 'Vögel',
        butterfly: 'Falter',
        ladybird: 'Käfer',
      },
    },
    setup: {
      game: 'Spiel',
      penalty: 'Ein Fehlgriff kostet eine Sekunde, weiteres Raten mehr.',
      display: 'Diesen Bildschirm als Anzeige nutzen',
      displayHint: 'Für den Beamer. Du spielst nicht mit.',
      maySleep:
        'Dieser Bildschirm kann einschlafen: Die Seite kann ihn hier nicht wach halten. Schalte den Ruhezustand am Gerät aus.',
      lock: 'Raum abschließen',
      lockHint: 'Niemand kann neu dazukommen.',
      waiting: 'Gleich startet {name} das Spiel …',
      hostAway: '{name} ist weg. Nach 30 Sekunden kann jemand anderes Spiele starten.',
      displayAway: '{name} ist weg. Der Raum wartet so lange.',
      standIn: '{name} ist weg, darum kannst du die Spiele starten.',
    },
    play: {
      ready: 'Gleich geht’s los',
      time: 'Zeit',
      progress: '{done} von {total}',
      place: '{place} von {count}',
      out: 'Falsch. Warte {n} s',
      found: 'Gefunden in {time}',
      yours: 'Dein Punkt!',
      theirs: 'Punkt für {name}',
      finished: 'Im Ziel nach {time}',
      finishedUnheard: 'Im Ziel nach {time}. Das zählt, sobald du wieder verbunden bist.',
      watching: 'Du schaust zu und bist im nächsten Spiel dabei.',
      pair: 'Die beiden Karten im Spiel',
    },
    leave: {
      label: 'Verlassen',
      title: 'Raum verlassen?',
      body: 'Du gibst deinen Platz auf. Deine Ergebnisse bleiben.',
      hostBody:
        'Der Raum bleibt deiner, und du kannst zurückkommen. Um ihn abzugeben, drück zuerst auf eine Person und mach sie zur Spielleitung.',
      yes: 'Verlassen',
      no: 'Bleiben',
    },
    end: {
      label: 'Spiel beenden',
      title: 'Das Spiel für alle beenden?',
      body: 'Gewertet wird, wie weit alle gekommen sind.',
      yes: 'Beenden',
      no: 'Weiterspielen',
    },
    ending: {
      wins: '{name} gewinnt!',
      share: '{name} teilen sich den Sieg!',
      again: 'Noch einmal',
      lobby: 'Zurück zur Lobby',
    },
    columns: {
      place: 'Platz',
      name: 'Name',
      shared: { score: 'Punkte', time: 'Bestzeit' },
      selfPaced: { score: 'Treffer', time: 'Zeit' },
      wrong: 'Falsch',
      absent: 'abwesend',
      wins: 'Siege',
    },
  },
} satisfies typeof en;

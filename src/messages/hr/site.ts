import type en from '../en/site.ts';

export default {
  site: {
    siteName: 'Recognizer',
    language: 'Jezik',
    offer: 'Igraj na hrvatskom',
    needsConnection: 'Za novi jezik jednom treba veza s internetom.',
    previewAlt: 'Dvije okrugle karte sa šarenim simbolima, a zajednički je zaokružen',
    needsScript:
      'Ova stranica treba JavaScript. Uključi ga i osvježi stranicu. Pomoć radi i bez njega.',
    tooOld:
      'Ovaj je preglednik prestar za ove igre. Potreban je barem Safari 16 (iOS 16), Chrome 111, Firefox 121 ili Samsung Internet 22.',
    failure: {
      title: 'Nešto je pošlo po zlu',
      body: 'Dio ove stranice nije se učitao ili je prestao raditi. Tvoji spremljeni rezultati su na sigurnom.',
      reload: 'Osvježi',
    },
    notFound: {
      title: 'Nema pogotka',
      body: 'Na ovoj adresi nema stranice.',
      action: 'Idi na izbornik',
    },
  },

  common: {
    menu: 'Izbornik',
    help: 'Pomoć',
    dismiss: 'Sakrij',
    comma: ', ',
    nameFull: 'Ime ima najviše 24 znaka.',
    decimalMark: ',',
  },

  storage: {
    blocked: 'Ovaj preglednik blokira pohranu. Možeš igrati, ali ništa se neće spremiti.',
    full: 'Pohrana ovog preglednika je puna, pa zadnja promjena nije spremljena. Ništa starije nije izgubljeno.',
    newer:
      'Neki podaci potječu iz novijeg izdanja i ostaju netaknuti. Za ažuriranje osvježi stranicu dok si na mreži. Dotad se njihove promjene ne spremaju.',
    damaged:
      'Neki spremljeni podaci bili su oštećeni. Sve čitljivo još je tu, a izvornik je sačuvan sa strane: nalazi se u sigurnosnoj kopiji.',
  },

  share: {
    copied: 'Kopirano. Zalijepi u poruku.',
    copy: 'Kopiraj poveznicu',
    code: 'QR kod',
    scan: 'Skeniraj kamerom mobitela',
    close: 'Zatvori',
    copyByHand: 'Ovaj preglednik ne može ni dijeliti ni kopirati. Kopiraj tekst u nastavku.',
  },

  settings: {
    title: 'Postavke',
    description: 'Zvuk, pokreti, tema, jezik, sigurnosne kopije i instalacija.',
    language: 'Jezik',
    options: {
      title: 'Izgled i zvuk',
      sound: 'Zvuk',
      soundHint: 'Prekidač za isključivanje zvuka na iPhoneu ga utišava.',
      motion: 'Manje pokreta',
      motionHint: 'Prati tvoj uređaj dok ne odabereš.',
      reminder: 'Podsjetnik',
      reminderHint: 'Jedan redak tijekom partije o tome što treba učiniti.',
      pace: 'Oznaka tempa',
      paceHint: 'Pokazuje dokle je tvoj rekord dosad stigao.',
      quickRestart: 'Ispočetka bez pitanja',
      quickRestartHint: 'R odmah dijeli iznova. Igra dana i izazovi i dalje pitaju.',
      theme: 'Tema',
      themes: { system: 'Sustav', light: 'Svijetla', dark: 'Tamna' },
    },
    data: {
      title: 'Tvoji podaci',
      where:
        'Rezultati ostaju u ovom pregledniku. Sigurnosna kopija je datoteka koja ih prenosi u drugi, a uvoz dopunjuje ono što je već tu.',
      safari:
        'Safari briše podatke stranice nakon sedam dana bez posjeta, osim ako je instalirana. Na iPhoneu i iPadu instalirana aplikacija počinje s vlastitom pohranom: izvezi ovdje, pa uvezi ondje.',
      export: 'Izvezi kopiju',
      import: 'Uvezi kopiju',
      added: {
        one: 'Uvezen je {n} novi rezultat.',
        few: 'Uvezena su {n} nova rezultata.',
        other: 'Uvezeno je {n} novih rezultata.',
      },
      classwork: {
        one: 'Dodan je {n} zapis za zadaće, izvještaje ili vježbu.',
        few: 'Dodana su {n} zapisa za zadaće, izvještaje ili vježbu.',
        other: 'Dodano je {n} zapisa za zadaće, izvještaje ili vježbu.',
      },
      nothingNew: 'Uvezeno. U kopiji nije bilo novih rezultata.',
      bad: {
        one: '{n} oštećeni zapis popravljen je ili izostavljen.',
        few: '{n} oštećena zapisa popravljena su ili izostavljena.',
        other: '{n} oštećenih zapisa popravljeno je ili izostavljeno.',
      },
      unknown: {
        one: '{n} dio datoteke ovdje je nepoznat i izostavljen je.',
        few: '{n} dijela datoteke ovdje su nepoznata i izostavljena su.',
        other: '{n} dijelova datoteke ovdje je nepoznato i izostavljeno je.',
      },
      imported: 'Uvezeno.',
      overLimit: {
        one: '{n} rezultat igre Match & Dash prenizak je za ljestvicu.',
        few: '{n} rezultata igre Match & Dash preniska su za ljestvicu.',
        other: '{n} rezultata igre Match & Dash prenisko je za ljestvicu.',
      },
      decks: {
        one: 'Dodan je {n} špil.',
        few: 'Dodana su {n} špila.',
        other: 'Dodano je {n} špilova.',
      },
      decksUpdated: {
        one: 'Ažuriran je {n} špil.',
        few: 'Ažurirana su {n} špila.',
        other: 'Ažurirano je {n} špilova.',
      },
      decksAwaiting: {
        one: '{n} špil razlikuje se od ovdašnjeg. Sve se inačice čuvaju dok ne odabereš.',
        few: '{n} špila razlikuju se od ovdašnjih. Sve se inačice čuvaju dok ne odabereš.',
        other: '{n} špilova razlikuje se od ovdašnjih. Sve se inačice čuvaju dok ne odabereš.',
      },
      gamesAwaiting: {
        one: '{n} igra u bloku ima različite inačice. Čuvaju se dok ne odabereš.',
        few: '{n} igre u bloku imaju različite inačice. Čuvaju se dok ne odabereš.',
        other: '{n} igara u bloku ima različite inačice. Čuvaju se dok ne odabereš.',
      },
      missingPhotos: {
        one: '{n} fotografije više nema na ovom uređaju, pa ni u kopiji. U špilu piše što nedostaje.',
        few: '{n} fotografije više nema na ovom uređaju, pa ni u kopiji. U špilu piše što nedostaje.',
        other:
          '{n} fotografija više nema na ovom uređaju, pa ni u kopiji. U špilu piše što nedostaje.',
      },
      compareDecks: 'Usporedi špilove',
      compareGames: 'Usporedi igre',
      decksOverLimit: {
        one: 'Izostavljen je {n} špil: ima mjesta za 100 špilova i 1.000 fotografija.',
        few: 'Izostavljena su {n} špila: ima mjesta za 100 špilova i 1.000 fotografija.',
        other: 'Izostavljeno je {n} špilova: ima mjesta za 100 špilova i 1.000 fotografija.',
      },
      lostPhotos: {
        one: '{n} fotografija u datoteci je oštećena ili nedostaje.',
        few: '{n} fotografije u datoteci su oštećene ili nedostaju.',
        other: '{n} fotografija u datoteci je oštećeno ili nedostaje.',
      },
      refusals: {
        large: 'Ova je datoteka prevelika: kopija ima najviše 200 MB.',
        empty: 'Ova je datoteka prazna.',
        unreadable:
          'Ova se datoteka ne može pročitati kao kopija: nepotpuna je, oštećena ili nije JSON.',
        foreign: 'Ova datoteka nije sigurnosna kopija igre Recognizer.',
        newerFile:
          'Ova kopija potječe iz novijeg izdanja. Osvježi stranicu dok si na mreži i pokušaj opet.',
        newer:
          'Ovdašnji podaci potječu iz novijeg izdanja. Osvježi stranicu dok si na mreži i pokušaj opet.',
        full: 'U pohrani ovog preglednika nema mjesta za kopiju.',
        blocked: 'Ovaj preglednik blokira pohranu.',
      },
      unchanged: 'Ništa nije promijenjeno.',
      clear: 'Izbriši sve podatke',
      cleared: 'Svi su podaci izbrisani.',
      question: {
        title: 'Izbrisati sve podatke?',
        body: 'Rezultati, ljestvice i postavke svih triju igara te tvoji špilovi bit će izbrisani iz ovog preglednika. Vratiti ih može samo sigurnosna kopija.',
        yes: 'Izbriši sve',
        no: 'Zadrži',
      },
    },
    install: {
      title: 'Igra bez mreže',
      copy: {
        checking: 'Provjera kopije…',
        saving: 'Spremanje kopije…',
        ready: 'Spremno za igru bez mreže.',
        incomplete: 'Kopija nije potpuna.',
        unavailable: 'Ovdje se kopija ne može spremiti.',
      },
      offline:
        'S potpunom kopijom na ovom uređaju svaka igra radi bez veze. Svaki posjet s vezom sprema što nedostaje, osim preko običnog HTTP-a i u nekim privatnim prozorima. Instalirana stranica dobiva i svoju ikonu i cijeli zaslon.',
      how: 'Na iPhoneu ili iPadu u Safariju dodirni „Dijeli“, a zatim „Dodaj na početni zaslon“. Drugi preglednici imaju „Instaliraj“ u izborniku.',
      install: 'Instaliraj',
      installed: 'Aplikacija je instalirana.',
    },
  },
} satisfies typeof en;

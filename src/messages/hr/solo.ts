import type en from '../en/solo.ts';

export default {
  words: {
    player: 'Igrač',
    cards: { one: '{n} karta', few: '{n} karte', other: '{n} karata' },
    place: { other: '{n}.' },
    seconds: '{n}\u00a0s',
    size: 'Duljina',
    pair: 'Dvije karte sa zaokruženim zajedničkim simbolom: {symbol}',
    start: 'Kreni',
    play: 'Zaigraj',
    boast: '{cards} za {time} u igri Recognizer. Možeš li brže?',
    practiceBoast: '{cards} za {time} u igri Recognizer, na vježbi. Možeš li brže?',
  },

  menu: {
    description:
      'Dvije okrugle karte, jedan zajednički simbol i sat koji teče. Besplatno, radi i bez mreže.',
    help: 'Pomoć',
    rankings: 'Ljestvica',
    settings: 'Postavke',
    more: 'Još igara',
    ways: {
      together: { title: 'Zajedno', holds: 'S prijateljima ili protiv računala' },
      learn: { title: 'Učenje', holds: 'Slike, riječi i zadaće' },
      today: { title: 'Danas', holds: 'Iste karte za sve' },
    },
    rival: 'Na redu: {name}',
    due: { one: '{n} za ponoviti', few: '{n} za ponoviti', other: '{n} za ponoviti' },
    streak: { one: 'Niz: {n} dan', few: 'Niz: {n} dana', other: 'Niz: {n} dana' },
    played: 'Danas odigrano.',
    newDeal: 'Nove karte!',
    homework: { resume: 'Nastavi zadaću', handIn: 'Predaj zadaću' },
    lesson: {
      rule: 'Jedan je simbol na obje karte. Dodirni ga!',
      wrong: 'To je samo na jednoj karti: {symbol}. Dodirni zaokruženi simbol, koji je na obje.',
      right: 'Da, na obje je: {symbol}! Sad pronađi sljedeći.',
      done: 'To je cijela igra. Pritisni Kreni i utrkuj se sa satom!',
    },
  },

  board: {
    current: 'Tvoja karta',
    next: 'Sljedeća',
    wrong: 'Nije taj',
  },

  run: {
    timer: { time: 'Vrijeme', matches: 'Pogoci', count: '{done}/{total} · još {left}' },
    controls: {
      reminder: 'Pritisni simbol koji je na obje karte.',
      whose: 'Igra {name}.',
      leave: {
        label: 'Izađi',
        title: 'Izaći iz partije?',
        body: 'Neće se spremiti. Sat i dalje teče.',
        yes: 'Odustani',
        no: 'Igraj dalje',
      },
      restart: {
        label: 'Ispočetka',
        title: 'Krenuti ispočetka?',
        body: 'Dobit ćeš nove karte, a ova se partija neće spremiti. Sat i dalje teče.',
        yes: 'Podijeli opet',
        no: 'Igraj dalje',
      },
    },
    firstTry: {
      name: 'Tvoje ime (po želji)',
      question: 'Jesi li to ti?',
      listed: '{name} već je u ovoj tablici. Ako si to ti, ova je partija vježba.',
      seen: 'Ove su karte već igrane na ovom uređaju: {name}. Ako si to ti, ova je partija vježba.',
      yes: 'Da, to sam ja',
      yesAs: 'Da, ja sam {name}',
      no: 'Ne, ovo mi je prvi pokušaj',
    },
    endings: {
      lapsed: 'Ova je partija sat vremena stajala netaknuta, pa se smatra napuštenom.',
      elsewhere: 'Ova je partija završena ili napuštena u drugoj kartici.',
      gone: 'Ta je partija gotova: završena je, napuštena ili je sat vremena stajala netaknuta.',
    },
  },

  ranked: {
    title: 'Igra',
    description: 'U utrci s vremenom pronađi simbol koji je na obje karte.',
    resume: 'Nastavi partiju',
    start: {
      pitch: 'Jedan je simbol na obje karte. Koliko brzo ga možeš naći?',
      name: 'Tvoje ime (po želji)',
      size: 'Karata u partiji',
      sizes: { 10: 'Kratka', 20: 'Srednja', 50: 'Duga' },
      best: '★ {time}',
      start: 'Kreni',
      replace: {
        title: 'Odustati od partije?',
        body: 'Jedna partija još traje i njezin sat teče. Nova će je prekinuti.',
        bodyNaming: 'Partija koju igra {name} još traje i njezin sat teče. Nova će je prekinuti.',
        yes: 'Nova partija',
        no: 'Zadrži je',
      },
    },
    badAddress: {
      cards:
        'Ova poveznica traži broj karata koji igra ne dijeli. Partija ima 10, 20 ili 50 karata.',
      seed: 'Početni broj (seed) u ovoj poveznici nije valjan. To mora biti cijeli broj od 0 do 4294967295.',
      deal: 'Ova poveznica traži način dijeljenja koji ovo izdanje ne poznaje. Za ažuriranje osvježi stranicu dok si na mreži.',
    },
    result: {
      newBest: 'Novi rekord!',
      newFlawlessBest: 'Bez promašaja!',
      flawlessBest: 'rekord bez promašaja',
      inTopTen: 'među prvih deset',
      onBest: 'iza tvog rekorda',
      onOldBest: 'prema starom rekordu',
      firstTime: 'osobni rekord',
      replay: 'Ne ulazi na ljestvicu: karte iz zadanog početnog broja mogu se naučiti.',
      bands: {
        label: 'Tvoj tempo, prema vremenu po pogotku',
        under: 'ispod {time}',
        slower: 'polako',
        names: {
          turtle: 'Kornjača',
          bicycle: 'Bicikl',
          rocket: 'Raketa',
          'lightning-bolt': 'Munja',
        },
      },
      change: {
        open: 'Promijeni ime ili ukloni rezultat',
        remove: 'Ukloni rezultat',
        question: {
          title: 'Ukloniti rezultat?',
          body: '{time} ({name}) zauvijek nestaje s ljestvice i iz statistike.',
          yes: 'Ukloni',
          no: 'Zadrži ga',
        },
      },
    },
  },

  daily: {
    title: 'Igra dana',
    description: 'Dvadeset karata, danas istih za sve.',
    firstCounts: 'Vrijedi prvi pokušaj. Izlazak ili novi početak ga troši.',
    counted: 'Tvoje današnje vrijeme je {time}. Daljnje partije su vježba.',
    usedUp: 'Današnji je pokušaj potrošen. Partija za vježbu i dalje čuva tvoj niz.',
    unranked: 'Igra dana ne ulazi na ljestvicu.',
    wasPractice: 'Ovo je bila vježba: vrijedi samo prvi pokušaj u danu.',
    streak: { one: 'Niz: {n} dan', few: 'Niz: {n} dana', other: 'Niz: {n} dana' },
    streakDays: { one: 'dan zaredom', few: 'dana zaredom', other: 'dana zaredom' },
    streakRule: 'Svaki dan završi partiju da se niz nastavi.',
    share: 'Podijeli današnje vrijeme',
    shareOfDate: 'Podijeli vrijeme od {date}',
    dealOfDate: 'Ovo je igra dana {date}',
    shareText: 'Recognizer, igra dana {date}: {time}',
    stakes: {
      leave: 'Ako ti je ovo prvi današnji pokušaj, izlaskom ga trošiš. Sat i dalje teče.',
      restart: 'Opet dobivaš iste karte, za vježbu. Sat i dalje teče.',
    },
    resume: 'Nastavi igru dana',
  },

  challenge: {
    title: 'Izazov',
    description: 'Netko je postavio vrijeme. Odigraj iste karte još brže.',
    challenges: '{name} te izaziva',
    practiceTime: 'Vrijeme s vježbe, s već viđenim kartama.',
    pitch:
      'Odigraj istih {cards} i u svakom paru pronađi zajednički simbol. Oznaka na traci napretka pokazuje tempo koji treba nadmašiti.',
    refusals: {
      missing: 'U ovoj poveznici nema izazova. Zamoli da ti je pošalju ponovno.',
      damaged:
        'Ova je poveznica skraćena ili izmijenjena, pa se karte ne mogu podijeliti. Zamoli da ti je pošalju ponovno.',
      newer:
        'Ovaj izazov potječe iz novijeg izdanja. Za ažuriranje osvježi stranicu dok si na mreži.',
    },
    stakes: {
      leave: 'Vrijedi samo prvi pokušaj, a izlaskom ga trošiš. Sat i dalje teče.',
      restart: 'Opet dobivaš iste karte, za vježbu. Sat i dalje teče.',
    },
    willBePractice: 'Ove karte već znaš, pa je nova partija vježba.',
    willBeAttempt: 'Odigraš li je, to je tvoj pokušaj za taj dan.',
    dailyToday: 'Ovo je današnja igra dana.',
    dailyOfDate: 'Ovo je igra dana {date}',
    wasPractice: 'Ovo je bila vježba: vrijedi samo tvoj prvi pokušaj.',
    outcomes: { won: 'Pobjeda!', lost: 'Ne ovaj put', tied: 'Neriješeno!', practice: 'Vježba' },
    replied: '{name} odgovara na tvoje karte',
    standings: {
      won: 'Vodiš!',
      lost: 'Zaostaješ',
      tied: 'Neriješeno!',
      practice: 'Tvoja je partija bila vježba',
    },
    table: 'Dosadašnja tablica',
    practiceMark: 'vježba',
    wrongPicks: { one: '{n} promašaj', few: '{n} promašaja', other: '{n} promašaja' },
    sendOn: 'Pošalji tablicu dalje',
    wrong: 'Promašaji',
    you: 'Ti',
    time: 'Vrijeme',
    average: 'Prosjek',
    fastest: 'Najbrže',
    quicker: 'Brži pogoci',
    unranked: 'Ne ulazi na ljestvicu: ove se karte mogu naučiti.',
    resume: 'Nastavi izazov',
  },

  drill: {
    title: 'Trening',
    description:
      'Partija izvan ljestvice u kojoj je otprilike svako drugo rješenje jedan od tvojih najsporijih simbola.',
    nothing: 'U ovoj adresi nema simbola za vježbu. Statistika će naći tvoje najsporije.',
    symbol: 'Simbol',
    before: 'Prije',
    now: 'Sada',
    method: 'Svako je vrijeme srednje po redu među svojim pogocima. Trening ne ulazi na ljestvicu.',
    faster: 'Brže kod {n} od {total}',
    again: 'Još jednom',
    stats: 'Statistika',
    resume: 'Nastavi trening',
  },
} satisfies typeof en;

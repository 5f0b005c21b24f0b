import type en from '../en/decks.ts';

export default {
  decks: {
    deck: 'Špil',
    spoken: 'Jezik izgovora za „{word}” i slično',
    silent: 'Ne izgovaraj',
    choose: 'Odaberi špil',
    topic: {
      words: 'Jezik riječi',
      pictures: 'Samo slike',
      againstPictures: 'Slike',
      against: 'Spajaju se s',
      mix: 'Pomiješaj s',
      another: 'Tema…',
      remove: 'Izostavi: {topic}',
      articles: 'S članovima',
    },
    builtIn: 'Simboli iz igre',
    symbols: 'Simbola na karti',
    unnamed: 'Špil bez imena',
    make: 'Napravi svoj špil',
    photo: 'Fotografija {n}',
    lost: 'Ove fotografije nedostaju na uređaju i prikazuju se kao brojevi: {list}.',
    size: {
      one: '{n} pojam, {size} na karti',
      few: '{n} pojma, {size} na karti',
      other: '{n} pojmova, {size} na karti',
    },
    cannotBeSent: 'Sobe ne primaju špil s fotografijama: one ostaju na ovom uređaju.',
    tooAlike:
      'Previše je sličnih pojmova u ovom špilu za stol sa srednjom kartom. Dodaj još dva ili igraj dvoboj.',
    refused: {
      noTopic: 'U slikovnom rječniku nema te teme ili tog jezika.',
      missing: 'Tog špila nema na ovom uređaju ili nije dovršen. Odaberi drugi.',
      damaged: 'Ova poveznica na špil je skraćena ili izmijenjena. Zatraži je ponovno.',
      newer: 'Ovaj špil dolazi iz novijeg izdanja. Ponovno učitaj stranicu dok si na mreži.',
    },
  },

  practice: {
    title: 'Vježba',
    pictures: { title: 'Vježbaj sa slikama', holds: 'Bez sata i bez čitanja. Za malu djecu.' },
    description: 'Bez sata: za malu djecu, za učenje riječi i za zagrijavanje.',
    pitch:
      'Bez sata i bez ljestvice. Igraj polako i pogledaj kako se zove svaki simbol koji nađeš.',
    find: 'Što je na obje karte?',
    found: 'Pogoci',
    hint: 'Pomoć',
    leave: 'Izađi',
    allFound: 'Svi su pronađeni!',
    someFound: { one: 'Pronađen je {n}!', few: 'Pronađena su {n}!', other: 'Pronađeno je {n}!' },
    score: '{n} od {total}',
    comeBack: 'Što ovako nađeš u dva različita dana, naučeno je.',
    firstPress: 'iz prve',
    missed: 'Pogledaj još jednom',
    those: { one: 'Vježbaj to ({n})', few: 'Vježbaj ova {n}', other: 'Vježbaj ovih {n}' },
    name: 'Tvoje ime (neobavezno)',
    dueDecks: 'Špilovi s pojmovima za ponavljanje',
    again: 'Igraj opet',
    done: 'Gotovo',
    resume: 'Nastavi vježbu',
    replace: {
      title: 'Krenuti ispočetka?',
      body: 'Vježba je u tijeku: pronađeno {done} od {total}. Nova će je prekinuti.',
      yes: 'Ispočetka',
      no: 'Zadrži je',
    },
  },

  learning: {
    stages: { known: 'Naučeno', shaky: 'Klimavo', new: 'Novo' },
    list: 'Svi pojmovi',
    listOf: 'Što zna {name}',
    due: { one: '{n} za ponoviti', few: '{n} za ponoviti', other: '{n} za ponoviti' },
    dueNow: 'ponovi sada',
    dueIn: { one: 'ponovi za {n} dan', few: 'ponovi za {n} dana', other: 'ponovi za {n} dana' },
    reset: {
      title: 'Poništiti napredak?',
      body: 'Svi pojmovi špila „{deck}” bit će opet novi za igrača {name}. Sam špil ostaje.',
      yes: 'Poništi napredak',
      no: 'Zadrži ga',
    },
  },

  print: {
    title: 'Ispis karata',
    description: 'Bilo koji špil kao okrugle ili četvrtaste karte, za ispis i izrezivanje.',
    sheets: {
      one: '{cards} na {n} listu',
      few: '{cards} na {n} lista',
      other: '{cards} na {n} listova',
    },
    advice:
      'Ispiši na A4 ili Letter u veličini 100 %, po mogućnosti na tvrđi papir. Karta je široka {size} mm. Uz široke margine treba više listova.',
    shape: 'Oblik',
    shapes: { round: 'Krug', square: 'Kvadrat' },
    size: 'Veličina',
    sizes: { 85: 'Velike', 60: 'Male' },
    takes: { one: '{n} list', few: '{n} lista', other: '{n} listova' },
    andRules: '{cards} i igre',
    pack: 'Špil {n}',
    packs: {
      one: 'Cijeli je popis raspoređen u {n} špil. Na svakoj karti piše njezin špil: igraj samo s jednim odjednom.',
      few: 'Cijeli je popis raspoređen u {n} špila. Na svakoj karti piše njezin špil: igraj samo s jednim odjednom.',
      other:
        'Cijeli je popis raspoređen u {n} špilova. Na svakoj karti piše njezin špil: igraj samo s jednim odjednom.',
    },
    withLines: 'Crte za rezanje',
    withRules: 'Dodaj list s trima igrama',
    rules: {
      title: 'Tri igre za stol',
      always:
        'Bilo koje dvije karte imaju točno jednu zajedničku stvar. Može biti različite veličine, ili na jednoj karti riječ, a na drugoj njezino značenje. Tko je pronađe, kaže je naglas. Svi traže istodobno.',
      games: [
        {
          name: 'Skupljanje',
          players: 'Od dva do osam igrača',
          how: 'Svatko dobije jednu kartu, a ostale leže na hrpi u sredini, licem prema gore. Tko prvi kaže što njegova karta dijeli s gornjom kartom na hrpi, uzima je i stavlja na svoju. S njom igra dalje. Kad hrpe nestane, pobjeđuje onaj tko ima najviše karata.',
        },
        {
          name: 'Odlaganje',
          players: 'Od dva do šest igrača',
          how: 'Stavite jednu kartu u sredinu, a ostale ravnomjerno podijelite. Svatko drži svoju hrpu licem prema gore. Reci što tvoja gornja karta dijeli s onom u sredini i položi je ondje. Pobjeđuje tko prvi ostane bez karata. Da bude pošteno, bržima dajte koju više.',
        },
        {
          name: 'Zajedno',
          players: 'Sam ili zajedno, dobro za malu djecu',
          how: 'Svatko dobije jednu kartu, a ostale leže na hrpi u sredini, licem prema gore. Pustite pjesmu ili okrenite pješčani sat. Kad svi kažu što njihova karta dijeli s gornjom kartom na hrpi, jedan od vas uzima je kao svoju, i tako redom. Pomažite jedni drugima! Prebrojite karte koje ste stigli uzeti i pokušajte to nadmašiti.',
        },
      ],
    },
    print: 'Ispiši',
    preview: 'Listovi s kartama, kako će biti ispisani',
  },
} satisfies typeof en;

import type en from '../en/homework.ts';

export default {
  clock: {
    title: 'Na vrijeme',
    description: 'Bilo koji špil na vrijeme, s rekordom i poveznicom za prijatelja.',
    resume: 'Nastavi igru na vrijeme',
    pitch: 'Parova za pronaći: {n}. Nijedan se pojam ne ponavlja.',
    bestTimes: 'Najbolja vremena',
    firstTime: 'Prvo vrijeme!',
    newBest: 'Novi rekord!',
    yourBest: 'je tvoj rekord',
    onYourBest: 'od tvog rekorda',
    challenge: 'Izazovi prijatelja',
    photos: 'Fotografije ostaju na ovom uređaju, pa ova igra nema poveznicu za izazov.',
  },

  setting: {
    open: 'Zadaj za zadaću',
    title: 'Zadaća',
    how: 'Kako učenici igraju',
    kinds: { practice: 'Vježba', clock: 'Na vrijeme' },
    speech: 'Jezici za čitanje naglas',
    titleField: 'Naslov (neobavezno)',
    send: 'Pošalji poveznicu',
    text: 'Zadaća: {title}',
    replies: 'Učenici vraćaju poveznicu. Otvori je ili zalijepi cijeli razgovor u Izvještaje.',
    reports: 'Izvještaji',
    earlier: 'Ovo je već zadano. Sve predaje idu u jedan izvještaj.',
    anew: 'Zadaj iznova, za drugi razred',
    photos:
      'Zadaća putuje u poveznici, a fotografije ostaju na ovom uređaju. Ukloni fotografije ili ih zamijeni crtežima ili riječima.',
    unsaved:
      'Poveznica radi, ali ovaj uređaj nije mogao spremiti zadaću. Sačuvaj poveznicu: kad je poslije otvoriš, izvještaj će se vratiti.',
  },

  sending: {
    asText: 'Poveznica kao tekst',
    large: 'Povećaj',
    print: 'Ispiši',
    dense: 'Dug popis daje sitan kod. Povećaj ga ili ispiši da ga mobiteli mogu pročitati.',
    noCode:
      'Ovaj je popis predug za QR kod: poveznica ima više znakova nego što u kod stane. Pošalji poveznicu.',
    long: 'Ovaj je popis predug za QR kod, a neke bi aplikacije za poruke skratile poveznicu. Pošalji je e-poštom ili putem školske platforme.',
  },

  homework: {
    title: 'Zadaća',
    description: 'Odigraj zadaću i predaj je poveznicom. Ne treba ti račun.',
    refusals: {
      missing: 'Na ovoj adresi nema zadaće. Otvori poveznicu od učitelja.',
      damaged: 'Ova je poveznica skraćena ili izmijenjena. Zamoli učitelja da je pošalje ponovno.',
      newer: 'Ova je zadaća iz novijeg izdanja. Ponovno učitaj stranicu dok imaš vezu.',
    },
    items: { one: '{n} pojam', few: '{n} pojma', other: '{n} pojmova' },
    rounds: { one: '{n} runda', few: '{n} runde', other: '{n} rundi' },
    kinds: { practice: 'bez sata', clock: 'na vrijeme' },
    rule: 'Pritisni ono što je na objema kartama.',
    name: 'Tvoje ime',
    needsName: 'Najprije upiši ime, da učitelj zna čija je ovo zadaća.',
    begun: '{name}: zadaća je započeta i nastavlja se.',
    finished: '{name}: zadaća je gotova. Nova igra je {n}. pokušaj.',
    showResult: 'Prikaži {n}. pokušaj za predaju',
    waited: {
      one: '{n} predaja čekala je ovu zadaću i sada je u izvještaju.',
      few: '{n} predaje čekale su ovu zadaću i sada su u izvještaju.',
      other: '{n} predaja čekalo je ovu zadaću i sada su u izvještaju.',
    },
    report: 'Otvori izvještaj',
    stakes: {
      leave: 'Završene runde ostaju. Ponovno igranje ove runde broji se kao novi pokušaj.',
      restart: 'Ova runda počinje ispočetka i to se broji kao novi pokušaj.',
    },
    tryNumber: '{n}. pokušaj',
    nextRound: 'Započni rundu {n} od {total}',
    later: 'Poslije',
    back: 'Natrag',
    renamed: 'Bit će predana pod imenom {name}.',
    handIn: 'Predaj',
    handedIn: 'Predano je',
    howToHandIn:
      'Pošalji poveznicu učitelju ili mu daj da skenira kod. Sadrži tvoje ime, vrijeme, pokušaj i promašene pojmove.',
    send: 'Pošalji učitelju',
    from: 'Zadaća: {name}',
  },
} satisfies typeof en;

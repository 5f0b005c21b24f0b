import type { en } from './en.ts';

export const hr: typeof en = {
  title: 'Ispis karata',
  description: 'Bilo koji špil kao okrugle ili četvrtaste karte, za ispis i izrezivanje.',
  sheets: {
    one: '{cards} na {n} listu',
    few: '{cards} na {n} lista',
    other: '{cards} na {n} listova',
  },
  advice:
    'Ispiši na A4 ili Letter u veličini 100 %, po mogućnosti na tvrđi papir, i reži po crtama. Karta je široka {size} mm. Uz široke margine treba više listova.',
  shape: 'Oblik',
  shapes: { round: 'Krug', square: 'Kvadrat' },
  size: 'Veličina',
  sizes: { 85: 'Velike', 60: 'Male' },
  withRules: 'Dodaj list s trima igrama',
  rules: {
    title: 'Tri igre za stol',
    always:
      'Bilo koje dvije karte imaju točno jednu zajedničku stvar. Može biti različite veličine, ili na jednoj karti riječ, a na drugoj njezino značenje. Tko je pronađe, kaže je naglas. Svi traže istodobno.',
    games: [
      {
        name: 'Svrake',
        players: 'Od dva do osam igrača',
        how: 'Svatko dobije jednu kartu, a ostale leže na hrpi u sredini, licem prema gore. Tko prvi kaže što njegova karta dijeli s gornjom kartom na hrpi, uzima je i stavlja na svoju. S njom igra dalje. Kad hrpe nestane, pobjeđuje onaj tko ima najviše karata.',
      },
      {
        name: 'Prazne ruke',
        players: 'Od dva do šest igrača',
        how: 'Stavite jednu kartu u sredinu, a ostale ravnomjerno podijelite. Svatko drži svoju hrpu licem prema gore. Reci što tvoja gornja karta dijeli s onom u sredini i položi je ondje. Pobjeđuje tko prvi ostane bez karata. Da bude pošteno, bržima dajte koju više.',
      },
      {
        name: 'Duga zmija',
        players: 'Sam ili zajedno, dobro za malu djecu',
        how: 'Stavite jednu kartu na stol i okrenite sljedeću. Pronađite i recite što im je zajedničko, pa novu kartu položite uz staru. Nastavite od najnovije karte, tako da preko stola raste zmija. Kad potrošite hrpu, svi ste pobijedili. Idući put pokušajte završiti prije pjesme ili pješčanog sata.',
      },
    ],
  },
  print: 'Ispiši',
  preview: 'Listovi s kartama, kako će biti ispisani',
};

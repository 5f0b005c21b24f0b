import { describe, expect, it } from 'vitest';
import { readList } from '#decks/rules/list/read.ts';

/** Entries in short: `owl|Eule`, and `猫|cat~māo` with a note. */
const read = (words, reading) =>
  readList({ words, reading })
    .entries.map(({ faces, note }) => faces.join('|') + (note ? `~${note}` : ''))
    .join(' / ');

const TWO = 'owl|Eule / fox|Fuchs';

// prettier-ignore
const LISTS = {
  'separators': [
    ['owl : Eule', 'owl|Eule'],
    ['猫＝cat', '猫|cat'],
    ['kedi—cat', 'kedi|cat'],
    ['owl -> Eule', 'owl|Eule'],
    ['owl | Eule', 'owl|Eule'],
    ['bird => Vogel', 'bird|Vogel'],
    ['owl- Eule\nfox -Fuchs', TWO],
    ['owl – Eule\nfox - Fuchs', TWO],
    ['owl, Eule\nfox, Fuchs', TWO],
    ['owl / Eule\nfox / Fuchs', TWO],
    ['owl ........ Eule\nfox ..... Fuchs', TWO],
    ['owl\t\t\tEule\n\tfox\tFuchs', TWO],
    ['snowy owl   Eule\nfox         der Fuchs', 'snowy owl|Eule / fox|der Fuchs'],
    ['猫　ねこ\n犬　いぬ', '猫|ねこ / 犬|いぬ'],
    ['apple 苹果\nice cream 冰淇淋', 'apple|苹果 / ice cream|冰淇淋'],
    ['доброе утро good morning\nкот cat', 'доброе утро|good morning / кот|cat'],
    ['apple [ˈæpl] n. 苹果\nbook n. 书', 'apple [ˈæpl] n.|苹果 / book n.|书'],
    ['قطة، cat\nكلب، dog', 'قطة|cat / كلب|dog'],
    ['a-ein\nbe-sein\ngo-gehen\ndo-tun\nsee-sehen', 'a|ein / be|sein / go|gehen / do|tun / see|sehen'],
    ['a (ein)\nbe (sein)\ngo (gehen)\ndo (tun)\nsee (sehen)', 'a|ein / be|sein / go|gehen / do|tun / see|sehen'],
    ['7 × 8,56\n6 × 7,42', '7 × 8|56 / 6 × 7|42'],
    ['owl =\nfox = Fuchs', 'owl / fox|Fuchs'],
    ['cat\nowl = Eule\ndog\nbee\nant', 'cat / owl|Eule / dog / bee / ant'],
  ],
  'a separator inside a face': [
    ['go - gehen\nrun - laufen; rennen\nbe - sein', 'go|gehen / run|laufen; rennen / be|sein'],
    ['run - laufen; rennen', 'run|laufen; rennen'],
    ['go, went, gone = gehen\nbe, was, been = sein', 'go, went, gone|gehen / be, was, been|sein'],
    ['go = a, b, c, d\nbe', 'go|a, b, c, d / be'],
    ['dog;Hund, der\ncat;Katze, die', 'dog|Hund, der / cat|Katze, die'],
    ['owl, Eule\ndog, Hund, der\nfox, Fuchs', 'owl|Eule / dog|Hund, der / fox|Fuchs'],
    ['3,5\n2,75\n1,50 €', '3,5 / 2,75 / 1,50 €'],
    ['der Hund, -e\ndas Kind, -er', 'der Hund, -e / das Kind, -er'],
    ['Fine, thanks.\nSee you, Tom!', 'Fine, thanks. / See you, Tom!'],
    ['1,000,000', '1,000,000'],
    ['7:30\n12:15', '7:30 / 12:15'],
    ['7:30: halb acht\n8:00: acht', '7:30|halb acht / 8:00|acht'],
    ['9 - 3\n8 - 2', '9 - 3 / 8 - 2'],
    ['12 : 4\n9 : 3', '12 : 4 / 9 : 3'],
    ['1 - 1 = 0\n2 - 1 = 1', '1 - 1|0 / 2 - 1|1'],
    ['ice-cream\nT-shirt\ne-mail', 'ice-cream / T-shirt / e-mail'],
    ['1914–1918 – war\n1969 – moon', '1914–1918|war / 1969|moon'],
    ['Τι κάνεις; = How are you?\nΠού; = Where?', 'Τι κάνεις;|How are you? / Πού;|Where?'],
    ['Where? - Πού;\nWho? - Ποιος;', 'Where?|Πού; / Who?|Ποιος;'],
    ['Τι κάνεις;\nΠού είσαι;', 'Τι κάνεις; / Πού είσαι;'],
    ['go (went, gone)\nbe (was, been)', 'go (went, gone) / be (was, been)'],
    ['x = 2\ttwo\ny\twhy', 'x = 2|two / y|why'],
    ['dog,Hund\n"3,5","a ""b"""', 'dog|Hund / 3,5|a "b"'],
    ['"two\nlines"\tzwei\ndog\tHund', 'two lines|zwei / dog|Hund'],
    ['"Hi" she said = Hallo\n"oops = hoppla\n5" = 5 Zoll', '"Hi" she said|Hallo / "oops|hoppla / 5"|5 Zoll'],
  ],
  'columns': [
    ['owl,Eule,noun,A1\nfox,Fuchs,noun,A2', TWO],
    ['1,owl,Eule\n2,fox,Fuchs', TWO],
    ['noun;owl;Eule\nnoun;fox;Fuchs', TWO],
    [',owl\n,fox', 'owl / fox'],
    [',owl,,Eule,\n,fox,,Fuchs,', TWO],
    ['1\t7 × 8\t56\n2\t6 × 7\t42', '7 × 8|56 / 6 × 7|42'],
    ['猫\tmāo\tcat', '猫|cat~māo'],
    ['猫\tねこ\tcat\n犬\tいぬ\tdog', '猫|cat~ねこ / 犬|dog~いぬ'],
    ['owl\t/aʊl/\tEule\nfox\t/fɒks/\tFuchs', 'owl|Eule~/aʊl/ / fox|Fuchs~/fɒks/'],
    ['owl - Eule - sova\nfox - Fuchs - lisica', 'owl|Eule~sova / fox|Fuchs~lisica'],
    ['No.,Word,Example,Meaning\n1,owl,An owl.,Eule\n2,fox,,Fuchs', 'owl|Eule~An owl. / fox|Fuchs'],
  ],
  'one line': [
    ['cat, dog, fish', 'cat / dog / fish'],
    ['cat\tdog\tfish', 'cat / dog / fish'],
    ['猫、犬、魚', '猫 / 犬 / 魚'],
    ['1,2,3,4', '1 / 2 / 3 / 4'],
    ['Pets: cat, dog, fish', 'cat / dog / fish'],
    ['a, b, c, d, e,\nf, g, h, i', 'a / b / c / d / e / f / g / h / i'],
    ['🐶👩‍👩‍👧 🇭🇷👍🏽', '🐶 / 👩‍👩‍👧 / 🇭🇷 / 👍🏽'],
    ['owl\tEule;fox\tFuchs', TWO],
    ['owl,Eule;fox,Fuchs;', TWO],
    ['1. owl - Eule, 2. fox - Fuchs', TWO],
    ['a = 1, b = 2\nc = 3, d = 4', 'a|1 / b|2 / c|3 / d|4'],
  ],
  'numbers and letters': [
    ['١. قطة\n٢. كلب', 'قطة / كلب'],
    ['١. قطة', 'قطة'],
    ['१. बिल्ली\n२. कुत्ता', 'बिल्ली / कुत्ता'],
    ['①猫\n・犬\n\uF0B7\t魚', '猫 / 犬 / 魚'],
    ['一、猫\n二、狗', '猫 / 狗'],
    ['а) кот\nб) пёс', 'кот / пёс'],
    ['i. cat\nii. dog', 'cat / dog'],
    ['🔹 owl = Eule\n🔹 fox = Fuchs', TWO],
    ['1: owl = Eule\n2: fox = Fuchs', TWO],
    ['21. owl = Eule\n22. fox = Fuchs', TWO],
    ['1: eins\n2: zwei', '1|eins / 2|zwei'],
    ['1\tone\n2\ttwo', '1|one / 2|two'],
    ['A: apple\nB: ball', 'A|apple / B|ball'],
    ['1. = first\n2. = second', '1.|first / 2.|second'],
    ['1. Mai = May Day\nowl = Eule', '1. Mai|May Day / owl|Eule'],
    ['1. Mai\n3. Oktober\n24. Dezember', '1. Mai / 3. Oktober / 24. Dezember'],
    ['1 apple = ein Apfel\n2 pears = zwei Birnen', '1 apple|ein Apfel / 2 pears|zwei Birnen'],
    ['+ = plus\n- = minus\n# = hash', '+|plus / -|minus / #|hash'],
    ['A. Lincoln\nG. Washington', 'A. Lincoln / G. Washington'],
    ['-ing\nowl', '-ing / owl'],
  ],
  'headings and markup': [
    ['## Birds\n**owl** = Eule\n---', 'owl|Eule'],
    ['Animals\nowl = Eule\nfox = Fuchs', TWO],
    ['Unit 3 - Animals\nowl - Eule\nfox - Fuchs', TWO],
    ['Birds\nowl: Eule\n\nOthers\nfox: Fuchs', TWO],
    ['English\tGerman\nowl\tEule\nfox\tFuchs', TWO],
    ['Animals,\n,\nWort,Übersetzung\nowl,Eule\nfox,Fuchs', TWO],
    ['Питання,Відповідь\nowl,Eule\nfox,Fuchs', TWO],
    ['سؤال,جواب\nowl,Eule\nfox,Fuchs', TWO],
    ['sep=;\nowl;Eule\nfox;Fuchs', TWO],
    ['```\n| Bird | Vogel |\n|:--|---|\n| *owl* | Eule |\n| `fox` | Fuchs |\n```', TWO],
    ['- **owl:** Eule\n- **fox:** Fuchs', TWO],
    ['Sum,Product\n7 × 8,56\n6 × 7,42', '7 × 8|56 / 6 × 7|42'],
    ['Pets:\ncat\ndog', 'cat / dog'],
    ['Pets\n1. cat\n2. dog', 'cat / dog'],
    ['Pets\n\ncat\ndog\nfish\nbird', 'cat / dog / fish / bird'],
    ['word = Wort\nowl = Eule', 'word|Wort / owl|Eule'],
    ['German = Deutsch\nFrench = Französisch', 'German|Deutsch / French|Französisch'],
    ['#separator:tab\n#html:true\n#tags column:3\n<b>owl</b>&nbsp;\tEule[sound:a.mp3]\tbirds\nfox\t"<div class=""a"">Fuchs</div>"\twild', TWO],
    ['#separator:tab\n#guid column:1\n#deck column:2\nx1\tA\towl\tEule\ny2\tB\tfox\tFuchs', TWO],
    ['#separator:semicolon\nR&amp;B;K&auml;se&#33;', 'R&B|Käse!'],
    ['<b>x</b> = fett\n2*3*4 = 24\nI ___ it = mag', '<b>x</b>|fett / 2*3*4|24 / I ___ it|mag'],
    [' \n\u200B\n;;', ''],
  ],
};

describe.each(Object.entries(LISTS))('%s', (_, lists) => {
  it.each(lists)('%j gives %s', (words, entries) => {
    expect(read(words)).toBe(entries);
  });
});

it.each([
  ['owl Eule\nfox Fuchs', { separator: 'space' }, TWO],
  ['yes, please\nno, thanks', { separator: 'none' }, 'yes, please / no, thanks'],
  ['owl\nEule\n\nfox\nFuchs', { rowEnd: 'secondLine' }, TWO],
  ['a, b\nc, d', { rowEnd: 'comma' }, 'a / b / c / d'],
  ['cat dog fish', { rowEnd: 'space' }, 'cat / dog / fish'],
  ['a,b,c\nd,e,f', { columns: { first: 2, second: 0, note: 1 } }, 'c|a~b / f|d~e'],
  ['a,b\nd,e', { columns: { first: 1 } }, 'b / e'],
  ['1. Mai\n2. Juni', { keepsMarks: true }, '1. Mai / 2. Juni'],
  ['1 owl = Eule\n2 fox = Fuchs', { keepsMarks: false }, TWO],
  [
    'Pets\nowl = Eule\nfox = Fuchs',
    { putBack: ['Pets'], setAside: ['owl = Eule'] },
    'Pets / fox|Fuchs',
  ],
])('%j with the choice %j gives %s', (words, reading, entries) => {
  expect(read(words, reading)).toBe(entries);
});

// The words with which people head a column or a list, in the languages that most lists are in.

export type Role = 'face' | 'note' | 'unused';

/**
 * A line holds one meaning. A row is a header only if its cells mean different things, since
 * `word = Wort` and `German = Deutsch` are pairs to learn.
 */
const LABELS: Record<Role, string[]> = {
  face: [
    'word words term terms vocabulary vocab phrase expression wort wörter begriff vokabel vokabeln riječ riječi pojam izraz palabra término mot terme parola palavra słowo słówko kelime woord слово λέξη كلمة الكلمة 单词 词语 生词 單字 単語 단어',
    'meaning translation definition bedeutung übersetzung značenje prijevod significado traducción definición traduction définition sens traduzione significato tradução tłumaczenie znaczenie anlam anlamı çeviri vertaling betekenis перевод значение переклад значення μετάφραση معنى المعنى الترجمة 意思 释义 翻译 意味 뜻 의미',
    'front vorderseite recto',
    'back rückseite verso',
    'question sum problem task frage aufgabe pitanje zadatak pregunta domanda вопрос питання запитання سؤال السؤال',
    'answer result solution antwort ergebnis lösung odgovor rezultat rješenje respuesta réponse risposta ответ відповідь جواب الجواب إجابة الإجابة',
    'source',
    'target',
    'singular einzahl jednina',
    'infinitive infinitiv infinitivo infinitif present base',
    'past preterite präteritum simple',
    'country land država país pays',
    'capital hauptstadt capitale',
    'hanzi kanji character characters simplified 汉字 漢字',
    'english en eng englisch engleski inglés anglais inglese inglês angielski ingilizce engels английский англійська αγγλικά الإنجليزية إنجليزي 英语 英文 英語 영어',
    'german de deutsch njemački alemán allemand tedesco alemão niemiecki almanca duits немецкий німецька γερμανικά الألمانية 德语 ドイツ語',
    'croatian hr kroatisch hrvatski',
    'spanish es spanisch španjolski español espagnol spagnolo espanhol hiszpański испанский іспанська الإسبانية',
    'french fr französisch francuski francés français francese frans французский французька الفرنسية',
    'italian it italienisch talijanski italiano italien',
    'portuguese pt portugiesisch português',
    'polish pl polnisch polski',
    'russian ru russisch ruski русский',
    'ukrainian ukrainisch українська',
    'turkish tr türkisch türkçe',
    'arabic ar arabisch العربية عربي',
    'chinese zh mandarin chinesisch 中文 汉语 中国語',
    'japanese ja japanisch 日本語',
    'korean ko koreanisch 한국어',
    'dutch nl niederländisch nederlands',
    'greek griechisch ελληνικά',
    'latin latein latinski',
    'hebrew עברית',
    'hindi हिन्दी हिंदी',
    'swedish svenska',
    'czech čeština česky',
    'vietnamese',
    'thai ไทย',
  ],
  note: [
    'pinyin reading pronunciation romaji romanization transliteration transcription kana hiragana furigana ipa aussprache lautschrift izgovor pronunciación prononciation транскрипция 拼音 音标 読み 読み方 よみ 발음',
    'note notes comment hint remark notiz anmerkung bemerkung hinweis bilješka napomena nota примечание примітка ملاحظة ملاحظات 备注',
    'example examples sentence beispiel beispielsatz primjer ejemplo exemple esempio пример приклад مثال 例句 例文',
    'plural mehrzahl množina participle partizip traditional',
  ],
  unused: [
    'no nr n id number index rank nummer br rb broj número numéro 序号 番号 번호',
    'pos part of speech type class wortart vrsta gender genus article artikel rod 词性 品詞',
    'level cefr niveau stufe razina nivel tag tags category topic kategorie thema tema unit lesson chapter lektion lekcija page seite date datum audio image frequency',
  ],
};

export interface Label {
  meaning: string;
  role: Role;
}

const BY_WORD = new Map(
  (['face', 'note', 'unused'] as const).flatMap((role) =>
    LABELS[role].flatMap((meaning) =>
      meaning.split(' ').map((word): [string, Label] => [word, { meaning, role }]),
    ),
  ),
);

/** What a cell such as `Meaning`, `English word` or `Nr.` says of its column. */
export function labelOf(cell: string): Label | undefined {
  if (cell === '#' || cell === '№') return BY_WORD.get('nr');
  const words =
    cell
      .toLowerCase()
      .replace(/\(.*/, '')
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  const labels = words.filter((word) => word !== 'in').map((word) => BY_WORD.get(word));
  return words.length <= 3 && labels.every(Boolean) ? labels[0] : undefined;
}

const PART =
  'unit|lesson|week|chapter|module|topic|list|part|lektion|woche|kapitel|einheit|lekcija|tjedan|cjelina|unidad|lección|semana|tema|unité|leçon|semaine|chapitre|unità|lezione|lição|lekcja|rozdział|ünite|урок|тема|розділ|μάθημα|الدرس|الوحدة';

/** `Unit 3`, `第三课`, `Spanish vocabulary`. */
export const TITLE = new RegExp(
  String.raw`(?:^|\s)(?:${PART}) ?\p{Nd}|^第.{1,3}[课課章]|^제? ?\d+ ?과|\S (?:vocabulary|vocab|word ?list)\b|^(?:vocabulary|vokabeln|wortschatz|wortliste|vokabular|vocabulario|vocabulaire)[: ]+[\p{L}\d]`,
  'iu',
);

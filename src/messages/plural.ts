type Form = Intl.LDMLPluralRule;

/** A message with a form for each of its language's plural categories. `{n}` is the count. */
export type Plural = Partial<Record<Form, string>> & { other: string };

/** A place in an order, such as `2nd`. Many languages write all of them one way. */
export type Ordinal = Plural & { isOrdinal?: true };

/** Marks an English message as plural, so that another language may give it other forms. */
export const forms = (plural: Plural): Plural => plural;

export const ordinalForms = (ordinal: Plural): Ordinal => ordinal;

/** The forms that `Intl` gives to counts below a million, beside `other`. A test compares them. */
interface Forms {
  ar: 'zero' | 'one' | 'two' | 'few' | 'many';
  hr: 'one' | 'few';
  uk: 'one' | 'few' | 'many';
}

type FormsIn<Language> = 'other' | (Language extends keyof Forms ? Forms[Language] : 'one');

/** The English messages in another language: all of them, and each plural with all its forms. */
export type Translation<English, Language extends string> = English extends string
  ? string
  : 'isOrdinal' extends keyof English
    ? Plural
    : Form extends keyof English
      ? Record<FormsIn<Language>, string>
      : { [Key in keyof English]: Translation<English[Key], Language> };

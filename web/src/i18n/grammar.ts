export const LANGUAGES = ["en", "fr", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** What a dictionary needs to put numbers and lists into its sentences. */
export function grammar(language: Language) {
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language);
  const lists = new Intl.ListFormat(language);
  const number = (value: number) => numbers.format(value).replace("-", "−");
  return {
    number,
    list: (items: string[]) => lists.format(items),
    /** The form that fits `value`, with the number in place of `#`. */
    count: (value: number, forms: Forms) =>
      (forms[plurals.select(value)] ?? forms.other).replace("#", number(value)),
  };
}

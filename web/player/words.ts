/** To add a language, list its tag here. The type checker then points to every `Text` that lacks it. */
export const LANGUAGES = ["en", "tr"] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * A phrase in every language. `{name}` is filled in by `say`, and `{name|ball|balls}` gives the
 * number followed by the form that suits it. In the label of a count, `{|ball|balls}` gives the form alone.
 */
export type Text = Record<Language, string>;
/** A point's coordinates may be written out already, when each needs its own number of decimals. */
export type Fillers = Record<string, number | string | Text | Record<"x" | "y", number | string>>;

/** The language of a tag such as "tr-TR", if it is one of ours. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split("-")[0];
  return LANGUAGES.find((language) => language === primary);
}

const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(language: Language, value: number, digits = 2): string {
  const key = `${language}${digits}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(language, { maximumFractionDigits: digits });
  formats.set(key, format);
  const text = format.format(value);
  return text === "-0" ? "0" : text.replace("-", "−");
}

export const hasDecimalComma = (language: Language): boolean => formatNumber(language, 0.5).includes(",");

const MOST_DIGITS = 17;

/** The fewest decimals that keep different values different, so that no text says 0.4 > 0.4. */
export function digitsToTellApart(values: number[], fewest = 2): number {
  const distinct = [...new Set(values)];
  const shownAt = (digits: number) => new Set(distinct.map((value) => formatNumber("en", value, digits)));
  let digits = fewest;
  while (digits < MOST_DIGITS && shownAt(digits).size < distinct.length) digits++;
  return digits;
}

function formatFiller(language: Language, filler: Fillers[string], decimals?: number): string {
  if (typeof filler === "string") return filler;
  if (typeof filler === "number") return formatNumber(language, filler, decimals);
  if ("en" in filler) return filler[language];
  const coordinates = [filler.x, filler.y].map((one) => formatFiller(language, one, decimals ?? 1));
  // A semicolon keeps the coordinates apart only where one of them has a decimal comma.
  const needsSemicolon = hasDecimalComma(language) && coordinates.some((one) => one.includes(","));
  return `(${coordinates.join(needsSemicolon ? "; " : ", ")})`;
}

const PLACEHOLDER = /\{(\w*)(?:\|([^|}]*)\|([^}]*))?\}/g;

export function say(language: Language, text: Text, fillers: Fillers = {}, decimals?: number): string {
  return text[language].replace(PLACEHOLDER, (_, name: string, one?: string, many?: string) => {
    const filler = fillers[name || "count"];
    if (filler === undefined) throw new Error(`Nothing fills {${name}} in "${text[language]}".`);
    // The form follows the number as it is written, which may have been rounded to 1.
    const written = formatFiller(language, filler, decimals);
    return [name && written, written === "1" ? one : many].filter(Boolean).join(" ");
  });
}

/** The form in which names are compared: no case, accents or stray spaces. */
export function fold(text: string): string {
  return unaccented(text).toLowerCase().replace(/\s+/g, " ").trim();
}

function unaccented(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  // Accents go before normalizing too, which would sort a long stack of them in quadratic time.
  return text
    .replace(/\p{M}+/gu, "")
    .normalize("NFKD")
    .replace(/\p{M}+/gu, "");
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const SMALL_WORDS = new Set(
  "a al con de del e el en la las lo los o para por su sus u un una y an and at for in of on or the to with".split(" "),
);

/** Without the articles and joining words of Spanish and English, in which two ways of saying one thing differ. */
export function keyWords(text: string): string[] {
  return wordsOf(text).filter((word) => !SMALL_WORDS.has(word));
}

/** Whole words only: a skill in "Nadar" is no claim on "Sobrenadar". */
export function isNamedIn(title: string, name: string, alike: (a: string, b: string) => boolean = Object.is): boolean {
  const [words, wanted] = [wordsOf(title), wordsOf(name)];
  return wanted.length > 0 && words.some((_, at) => wanted.every((word, next) => alike(word, words[at + next] ?? "")));
}

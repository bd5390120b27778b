/** The form in which names are compared: no case, accents or stray spaces. */
export function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

function spaced(text: string): string {
  return ` ${fold(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " "))} `;
}

/** Whole words only: a skill in "Nadar" is no claim on "Sobrenadar". */
export function isNamedIn(title: string, name: string): boolean {
  return spaced(name).trim() !== "" && spaced(title).includes(spaced(name));
}

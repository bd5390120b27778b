/**
 * Reads a distance as people type it, with a decimal point or comma. `1.500` and `1,500` are one and a half to some
 * and fifteen hundred to others, so they are not guessed at.
 */
export function readDecimal(text: string): number | "ambiguous" | null {
  const plain = text
    .trim()
    .replace(/\s*k?m$/i, "")
    .replace(/(?<=\d)\s(?=\d{3}\b)/g, "");
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(plain)) return "ambiguous";
  return /^\+?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : null;
}

/** Reads a whole number as people type it, or gives NaN. A fraction is kept, for the server to refuse by name. */
export function parseNumber(text: string): number {
  const plain = text
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([-+])\s+/, "$1");
  // Every field takes whole numbers, so 1.000 and 1,000 can only mean a thousand.
  if (/^[-+]?[1-9]\d{0,2}([.,\s]\d{3})+$/.test(plain)) return Number(plain.replace(/[.,\s]/g, ""));
  return /^[-+]?\d+([.,]\d*)?$/.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
}

import type { Inline } from "../../contract/story/document.ts";

/** A line's text with one character for whatever is not text, so that a tag is found even if formatting changes inside it. */
export function searchable(inlines: readonly Inline[]): string {
  return inlines.map((inline) => (inline.type === "text" ? inline.text : "\n")).join("");
}

interface Span {
  readonly from: number;
  readonly to: number;
}

/** A line in pieces, each with the span of its `searchable` text that it is in, if any. The spans are in order. */
export function piecesOf<Found extends Span>(
  inlines: readonly Inline[],
  spans: readonly Found[],
): { readonly inline: Inline; readonly span: Found | undefined }[] {
  const pieces = [];
  let [at, next] = [0, 0];
  for (const whole of inlines) {
    const start = at;
    const end = start + searchable([whole]).length;
    while (at < end) {
      const ahead = spans[next];
      const span = ahead && ahead.from <= at ? ahead : undefined;
      const to = Math.min(end, span?.to ?? ahead?.from ?? end);
      const inline = whole.type === "text" ? { ...whole, text: whole.text.slice(at - start, to - start) } : whole;
      pieces.push({ inline, span });
      if (to === span?.to) next++;
      at = to;
    }
  }
  return pieces;
}

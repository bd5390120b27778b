import { wordsOf } from "../../../referee/text/fold.ts";
import styles from "./Finding.module.css";

// A hit's line is looked for in the page as it is drawn, so no screen that a hit leads to has to know of search.

/** How long the screen may take to arrive, in ms. */
const PATIENCE = 15_000;

/**
 * Once `link` has given way to the screen that it leads to, scrolls to a line and marks it. `within` selects the element that
 * holds it.
 */
export function landOn(link: HTMLAnchorElement, within: string, line: string): void {
  if (wordsOf(line).length === 0) return;
  const { pathname } = link;
  const deadline = Date.now() + PATIENCE;
  // It waits for a frame, so that the screen has first gone where it would go by itself.
  const observer = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(attempt);
  });
  let frame = 0;

  function attempt(): void {
    const holder = link.isConnected ? null : document.querySelector<HTMLElement>(within);
    const left = location.pathname !== pathname || Date.now() > deadline;
    if (left || (holder && (holder instanceof HTMLTextAreaElement ? markField(holder, line) : markText(holder, line))))
      observer.disconnect();
  }

  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ["aria-current"] });
}

function markText(holder: HTMLElement, line: string): boolean {
  const range = rangeOf(holder, line);
  const block = range?.startContainer.parentElement?.closest<HTMLElement>("p, li, h2, h3, h4, h5, div");
  if (!range || !block) return false;
  for (const fold of holder.querySelectorAll("details")) if (fold.contains(block)) fold.open = true;
  block.dataset.found = "";
  block.classList.add(styles.found ?? "");
  // Where a browser cannot mark the sentence, its paragraph's mark has to do.
  // eslint-disable-next-line baseline/use-baseline
  if ("highlights" in CSS) CSS.highlights.set("found", new Highlight(range));
  block.scrollIntoView({ block: "nearest", inline: "nearest" });
  bringUp(holder, range.getBoundingClientRect().top);
  return true;
}

/** Compares letters alone, since markup splits words and joins others. An item's name is the one that starts an element. */
function rangeOf(holder: HTMLElement, line: string): Range | null {
  const pieces: { node: Node; from: number; to: number; at: number }[] = [];
  let letters = "";
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest("[data-veiled], .visually-hidden")) continue;
    for (const { 0: word, index: from } of (node.nodeValue ?? "").matchAll(/[\p{L}\p{N}\p{M}]+/gu)) {
      pieces.push({ node, from, to: from + word.length, at: letters.length });
      letters += wordsOf(word).join("");
    }
  }
  const wanted = wordsOf(line).join("");
  const starts = pieces.filter(({ at }) => letters.startsWith(wanted, at));
  const first = starts.find(({ from }) => from === 0) ?? starts[0];
  const last = first && pieces.findLast(({ at }) => at < first.at + wanted.length);
  if (!first || !last) return null;
  const range = new Range();
  range.setStart(first.node, first.from);
  range.setEnd(last.node, last.to);
  return range;
}

/** Paints a band behind the line. To select it would open a phone's keyboard, and the next key would erase it. */
function markField(field: HTMLTextAreaElement, line: string): boolean {
  const start = field.value.indexOf(line);
  if (start < 0) return false;
  const { lineHeight, paddingBottom } = getComputedStyle(field);
  const footOf = (end: number): number => heightOf(field, field.value.slice(0, end)) - Number.parseFloat(paddingBottom);
  const top = footOf(start + line.search(/\s|$/)) - Number.parseFloat(lineHeight);
  field.style.setProperty("--found-top", `${top}px`);
  field.style.setProperty("--found-foot", `${footOf(start + line.length)}px`);
  field.dataset.found = "";
  field.addEventListener("input", () => delete field.dataset.found, { once: true });
  bringUp(field, field.getBoundingClientRect().top + top);
  return true;
}

/** How tall a field would be with another text. */
function heightOf(field: HTMLTextAreaElement, text: string): number {
  const twin = field.cloneNode() as HTMLTextAreaElement;
  twin.style.cssText = `position: absolute; overflow: hidden; min-height: 0; height: 0; width: ${field.offsetWidth}px`;
  twin.value = text;
  field.after(twin);
  const { scrollHeight } = twin;
  twin.remove();
  return scrollHeight;
}

/** Scrolls what lies at `top` in the window to a third of the way down the screen, unless it is already in its upper half. */
function bringUp(element: HTMLElement, top: number): void {
  const main = element.closest("main");
  if (!main) return;
  const depth = top - main.getBoundingClientRect().top;
  if (depth < 0 || depth > main.clientHeight / 2) main.scrollTop += depth - main.clientHeight / 3;
}

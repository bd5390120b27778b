import { QueryClientProvider } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { LiveGame } from "../../../client/live-game.ts";
import { queryClient } from "../../../client/query-client.ts";
import { TableContext } from "../../../client/table.tsx";
import { type Kinds, KindsContext } from "../../../kit/entries/kinds.ts";
import { DrawerHost } from "../../../ui/Drawer.tsx";
import { type Format, formatFor } from "../../../ui/format.ts";
import { waitForCode } from "../../../ui/lazy.tsx";
import { problemsOf } from "../../../ui/problems.ts";
import { patiently, type Watch } from "../jobs/job.tsx";
import { download } from "../jobs/transfer.ts";
import bookStyles from "./book.css?inline";

/** Turns the site's own components into still HTML, so the book says all in the words that the scene does. */
export class Press {
  readonly #live: LiveGame;
  readonly #kinds: Kinds;
  readonly #format: Format;
  readonly #pageIds: ReadonlySet<string>;
  readonly #watch: Watch;
  /** A portrait stands beside every post of its speaker, so it is stored once, as a class. */
  readonly #portraits = new Map<string, { readonly name: string; readonly data: string }>();

  constructor(live: LiveGame, kinds: Kinds, language: string, pageIds: readonly string[], watch: Watch) {
    this.#live = live;
    this.#kinds = kinds;
    this.#format = formatFor(language);
    this.#pageIds = new Set(pageIds);
    this.#watch = watch;
  }

  async print(content: ReactNode): Promise<Blob> {
    let page = this.#render(content);
    // A card whose code had not arrived came out as nothing.
    while (await waitForCode()) page = this.#render(content);
    for (const control of page.querySelectorAll(".unprinted, input")) control.remove();
    for (const words of page.querySelectorAll<HTMLElement>("[data-page]")) this.#link(words);
    for (const button of page.querySelectorAll("button")) recast(button, "span");
    for (const heading of page.querySelectorAll("article :is(h2, h3, h4, h5)"))
      heading.ariaLevel = String(Number(heading.tagName.slice(1)) + 1);
    // A button's content is not read out, and here it stays one when it is open.
    for (const spoiler of page.querySelectorAll("[data-veiled]")) spoiler.setAttribute("role", "group");
    // "Yesterday" would not stay true.
    for (const time of page.querySelectorAll("time")) time.textContent = this.#format.dated(Date.parse(time.dateTime));
    for (const link of page.querySelectorAll("figure a")) link.replaceWith(...link.childNodes);
    for (const image of page.querySelectorAll("img")) await this.#inline(image);
    return new Blob([page.innerHTML]);
  }

  portraitRules(): string[] {
    return [...this.#portraits.values()].map(({ name, data }) => `.${name}{background:url(${data}) center/cover}`);
  }

  #render(content: ReactNode): HTMLElement {
    const page = document.createElement("div");
    const failures: unknown[] = [];
    const root = createRoot(page, { onUncaughtError: (error) => failures.push(error) });
    flushSync(() =>
      root.render(
        <QueryClientProvider client={queryClient}>
          <TableContext value={this.#live}>
            <KindsContext value={this.#kinds}>
              <DrawerHost>{content}</DrawerHost>
            </KindsContext>
          </TableContext>
        </QueryClientProvider>,
      ),
    );
    const copy = page.cloneNode(true) as HTMLElement;
    root.unmount();
    if (failures.length > 0) throw failures[0];
    return copy;
  }

  /** Leads words to their page, if the book has it. A paragraph that is only there to lead goes if it cannot. */
  #link(words: HTMLElement): void {
    const { page = "" } = words.dataset;
    if (this.#pageIds.has(page)) recast(words, "a").setAttribute("href", `#${page}`);
    else if (words.matches("p")) words.remove();
  }

  async #inline(image: HTMLImageElement): Promise<void> {
    const { src } = image;
    const data = this.#portraits.get(src)?.data ?? (await dataUrlOf(src, "image/webp", this.#watch));
    if (data === null) image.remove();
    else if (image.closest("figure")) Object.assign(image, { src: data, loading: "eager" });
    else {
      const name = this.#portraits.get(src)?.name ?? `book-portrait-${this.#portraits.size}`;
      this.#portraits.set(src, { name, data });
      recast(image, "span").classList.add(name);
    }
  }
}

/** Keeps its looks and its content, and nothing else. */
function recast(element: Element, tag: string): Element {
  const plain = Object.assign(document.createElement(tag), { className: element.className });
  plain.append(...element.childNodes);
  element.replaceWith(plain);
  return plain;
}

function fetchFile(url: string, watch: Watch): Promise<Blob> {
  return patiently(watch, () => download(url, watch.signal));
}

/** Null if the file is gone, as a picture is once its post has been deleted. */
async function dataUrlOf(url: string, type: string, watch: Watch): Promise<string | null> {
  try {
    const file = new Blob([await fetchFile(url, watch)], { type });
    const reader = new FileReader();
    await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
    return String(reader.result);
  } catch (error) {
    if (problemsOf(error).some(({ code }) => code === "not-found")) return null;
    throw error;
  }
}

const FONT_FACE = /@font-face\s*\{[^}]*\}/g;
/** The part of each font that Spanish and English need. Other scripts fall back on the reader's own fonts. */
const LATIN_FILE = /(?<=url\()[^)]*-latin-wght-[^)]*/;

/** The site's style sheet with its fonts inside, and then the book's own. */
export async function stylesOfBook(watch: Watch): Promise<string> {
  let site = "";
  for (const { href } of document.styleSheets) if (href) site += await (await fetchFile(href, watch)).text();
  let fonts = "";
  for (const face of site.match(FONT_FACE) ?? []) {
    const [url] = face.match(LATIN_FILE) ?? [];
    const data = url && (await dataUrlOf(url, "font/woff2", watch));
    if (data) fonts += face.replace(url, data);
  }
  return fonts + site.replace(FONT_FACE, "") + bookStyles;
}

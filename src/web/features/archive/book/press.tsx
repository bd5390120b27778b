import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { type Table, TableContext } from "../../../client/table.tsx";
import type { Kinds } from "../../../kit/entries/kinds.ts";
import { KindsContext } from "../../../kit/entries/kinds.ts";
import { DrawerHost } from "../../../ui/Drawer.tsx";
import { type Format, formatFor } from "../../../ui/format.ts";
import { waitForCode } from "../../../ui/lazy.tsx";
import type { Watch } from "../jobs/use-job.ts";
import { dataUrlOf } from "./inline.ts";

/** Turns the site's own components into still HTML, so the book says all in the words that the scene does. */
export class Press {
  readonly #table: Table;
  readonly #kinds: Kinds;
  readonly #format: Format;
  readonly #watch: Watch;
  /** A portrait stands beside every post of its speaker, so it is stored once, as a class. */
  readonly #portraits = new Map<string, { readonly name: string; readonly data: string }>();

  constructor(table: Table, kinds: Kinds, language: string, watch: Watch) {
    this.#table = table;
    this.#kinds = kinds;
    this.#format = formatFor(language);
    this.#watch = watch;
  }

  async print(content: ReactNode): Promise<Blob> {
    let page = this.#render(content);
    // A card whose code had not arrived came out as nothing.
    while (await waitForCode()) page = this.#render(content);
    for (const button of page.querySelectorAll("button")) recast(button, "span");
    for (const heading of page.querySelectorAll("article h3")) heading.ariaLevel = "4";
    for (const heading of page.querySelectorAll("article h2")) heading.ariaLevel = "3";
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
        <TableContext value={this.#table}>
          <KindsContext value={this.#kinds}>
            <DrawerHost>{content}</DrawerHost>
          </KindsContext>
        </TableContext>,
      ),
    );
    const copy = page.cloneNode(true) as HTMLElement;
    root.unmount();
    if (failures.length > 0) throw failures[0];
    return copy;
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

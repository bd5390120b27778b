import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Codex, PageText } from "../../../../contract/codex/page.ts";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { request } from "../../../client/request.ts";
import { PAGE_KINDS } from "../../../kit/codex/kinds.ts";
import { alphabetically } from "../../../kit/lists/sift.ts";
import { PageOpening, PartText, usePageSubtitle } from "../../codex/PageText.tsx";
import { patiently, type Watch } from "../jobs/job.tsx";
import type { Press } from "./press.tsx";

/** The pages that the reader knows, in the order of the site's list. */
export async function readCodex(gameId: string, language: string, watch: Watch): Promise<PageText[]> {
  const all: PageText[] = [];
  for (let query: string | null = ""; query !== null; ) {
    const path: string = `/games/${gameId}/codex${query}`;
    const { pages, next }: Codex = await patiently(watch, () => request<Codex>("GET", path));
    watch.signal.throwIfAborted();
    all.push(...pages);
    query = next && `?after=${next}`;
  }
  return all.sort(alphabetically(language));
}

/** An index by kind, and then the pages. */
export async function printCodex(pages: readonly PageText[], press: Press, watch: Watch): Promise<Blob[]> {
  const printed = [await press.print(<Index pages={pages} />)];
  for (let first = 0; first < pages.length; first += LIMITS.page) {
    watch.signal.throwIfAborted();
    const some = pages.slice(first, first + LIMITS.page);
    printed.push(await press.print(some.map((page) => <BookPage key={page.id} page={page} />)));
  }
  return printed;
}

function Index({ pages }: { pages: readonly PageText[] }): ReactNode {
  const { t } = useTranslation();
  return PAGE_KINDS.filter((kind) => pages.some((page) => page.kind === kind)).map((kind) => (
    <div key={kind} className="book-index">
      <p className="eyebrow">{t(`pages.kinds.${kind}`)}</p>
      <ul>
        {pages
          .filter((page) => page.kind === kind)
          .map(({ id, name }) => (
            <li key={id}>
              <a href={`#${id}`}>{name}</a>
            </li>
          ))}
      </ul>
    </div>
  ));
}

function BookPage({ page }: { page: PageText }): ReactNode {
  const subtitleOf = usePageSubtitle();
  return (
    <article id={page.id} className="book-page">
      <header>
        <h2>{page.name}</h2>
        <p className="soft">{subtitleOf(page)}</p>
      </header>
      <PageOpening page={page} />
      {page.parts.map((part) => (
        <PartText key={part.id} page={page} part={part} />
      ))}
    </article>
  );
}

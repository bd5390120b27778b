import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Codex, PageText } from "../../../../contract/codex/page.ts";
import { request } from "../../../client/request.ts";
import { useWhoReads } from "../../../kit/codex/readers.ts";
import { PageOpening, PartText } from "../../codex/PageText.tsx";
import { patiently, type Watch } from "../jobs/job.tsx";
import type { Press } from "./press.tsx";

/** The pages that the reader knows, by name. There is nothing for one who knows none. */
export async function printCodex(gameId: string, press: Press, watch: Watch): Promise<Blob[]> {
  const printed: Blob[] = [];
  for (let query: string | null = ""; query !== null; ) {
    const path: string = `/games/${gameId}/codex${query}`;
    const { pages, next }: Codex = await patiently(watch, () => request<Codex>("GET", path));
    watch.signal.throwIfAborted();
    if (pages.length > 0) printed.push(await press.print(pages.map((page) => <BookPage key={page.id} page={page} />)));
    query = next && `?after=${next}`;
  }
  return printed;
}

function BookPage({ page }: { page: PageText }): ReactNode {
  const { t } = useTranslation();
  const secret = useWhoReads()(page.knownTo ?? "everyone");
  return (
    <article id={page.id} className="book-page">
      <header>
        <h2>{page.name}</h2>
        <p className="soft">
          {t(`pages.kind.${page.kind}`)} {secret && <span className="book-secret">· {secret}</span>}
        </p>
      </header>
      <PageOpening page={page} />
      {page.parts.map((part) => (
        <PartText key={part.id} page={page} part={part} />
      ))}
    </article>
  );
}

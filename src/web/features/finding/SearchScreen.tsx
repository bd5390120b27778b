import { CircleAlert, Search, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "wouter";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Hit } from "../../../contract/site/finding.ts";
import { wordsOf } from "../../../referee/text/fold.ts";
import { paths } from "../../client/paths.ts";
import type { Problem } from "../../client/request.ts";
import { useTable } from "../../client/table.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Form } from "../../ui/Form.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";
import { Found, useFound } from "./Found.tsx";
import { HitCard } from "./HitCard.tsx";

const PAUSE_MS = 400;
const NO_PROBLEMS: readonly Problem[] = [];

/** The words live in the address, so that going back from a post returns to its results. */
export function SearchScreen(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const [address, setAddress] = useSearchParams();
  const q = address.get("q") ?? "";
  const [typed, setTyped] = useState(q);
  const pause = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  function ask(text: string): void {
    clearTimeout(pause.current);
    setAddress(text.trim() ? { q: text.trim() } : {}, { replace: true });
  }

  function type(text: string): void {
    setTyped(text);
    clearTimeout(pause.current);
    // A lone letter matches only itself, so one that may be the start of a word waits for the next.
    if (!/(^|\s)\p{L}$/u.test(text)) pause.current = window.setTimeout(() => ask(text), PAUSE_MS);
  }

  const words = new Set(wordsOf(q)).size;
  const excessive = q.length > LIMITS.line || words > LIMITS.searchWords;
  return (
    <Screen title={t("finding.search.title")} subtitle={view.header.settings.name} back={paths.game(view.id)}>
      <Form problems={NO_PROBLEMS} onSubmit={() => ask(typed)}>
        <TextField
          name="q"
          type="search"
          label={t("finding.search.label")}
          autoFocus={q === ""}
          value={typed}
          onChange={type}
        />
      </Form>
      {words === 0 && <Empty icon={Search} title={t("finding.search.start")} text={t("finding.search.startText")} />}
      {excessive && (
        <Notice tone="waiting" icon={CircleAlert}>
          {t("finding.search.excessive", { words: LIMITS.searchWords, characters: LIMITS.line })}
        </Notice>
      )}
      {words > 0 && !excessive && <Results q={q} />}
    </Screen>
  );
}

function Results({ q }: { q: string }): ReactNode {
  const { t } = useTranslation();
  const query = useFound<Hit>("search", { q });
  const count = query.data?.length ?? 0;
  const total = query.hasNextPage
    ? t("finding.search.foundMore", { shown: count })
    : t("finding.search.found", { count });
  return (
    <>
      <div role="status" className={count > 0 ? undefined : "visually-hidden"}>
        {query.data && <h2 className="eyebrow">{total}</h2>}
      </div>
      <Found
        query={query}
        none={<Empty icon={SearchX} title={t("finding.search.none")} text={t("finding.search.noneText")} />}
      >
        {(hits) => hits.map((hit) => <HitCard key={hit.id} hit={hit} />)}
      </Found>
    </>
  );
}

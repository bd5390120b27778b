import { CircleAlert, Lock, Search, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "wouter";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Hit } from "../../../contract/site/finding.ts";
import { wordsOf } from "../../../referee/text/fold.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Form } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { LinkCard } from "../../ui/LinkCard.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { Problem } from "../../ui/problems.ts";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";
import styles from "./Finding.module.css";
import { Found, useFound, useSceneName } from "./Found.tsx";

const PAUSE_MS = 400;
const NO_PROBLEMS: readonly Problem[] = [];

/** The words live in the address, so that going back from a post returns to its results. */
export function SearchScreen(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header");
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
    <Screen title={t("frame.pages.search")} subtitle={view.header.settings.name} back={paths.game(view.id)}>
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

/** A match among the words around it, which leads to its place in the story. */
function HitCard({ hit: { id, sceneId, at, whispered, speaker, snippet } }: { hit: Hit }): ReactNode {
  const { t } = useTranslation();
  const { when } = useFormat();
  const { view } = useTable();
  const sceneName = useSceneName();
  return (
    <LinkCard
      title={speaker === null ? t("finding.search.card") : speaker || t("scene.writing.narrator")}
      href={paths.entry(view.id, sceneId, id)}
      badge={
        whispered && (
          <Chip tone="secret" icon={Lock}>
            {t("finding.search.whispered")}
          </Chip>
        )
      }
    >
      <p className={styles.snippet}>
        {snippet.map(({ text, matched }, place) => (matched ? <mark key={place}>{text}</mark> : text))}
      </p>
      <p className="soft">
        {sceneName(sceneId)} · {when(at)}
      </p>
    </LinkCard>
  );
}

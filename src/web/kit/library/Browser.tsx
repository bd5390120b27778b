import { SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Listed } from "../../../contract/library/api.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { problemsOf } from "../../ui/problems.ts";
import { Empty, Failed, Loading } from "../../ui/States.tsx";
import styles from "./Library.module.css";
import type { Listing } from "./queries.ts";

const PAUSE_MS = 300;

/** It searches when the typing pauses. It has no form of its own, so that it can be opened from within one. */
export function SearchField({ onSearch }: { onSearch: (q: string) => void }): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState("");
  const pause = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  function search(text: string, after: number): void {
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => onSearch(text.trim().normalize().slice(0, LIMITS.name)), after);
  }

  return (
    <TextField
      name="q"
      type="search"
      label={t("library.search")}
      value={typed}
      onChange={(text) => {
        setTyped(text);
        search(text, PAUSE_MS);
      }}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        search(typed, 0);
      }}
    />
  );
}

interface ResultsProps {
  readonly listing: Listing;
  /** In place of saying that nothing matches. */
  readonly none?: ReactNode;
  /** Beside the count. */
  readonly tools?: ReactNode;
  readonly children: (listed: Listed) => ReactNode;
}

/** The pages that have come, and the way to the next. */
export function Results({ listing, none, tools, children }: ResultsProps): ReactNode {
  const { t } = useTranslation();
  const { data, error } = listing;
  if (!data) return error ? <Failed problem={problemsOf(error)[0]} onRetry={() => listing.refetch()} /> : <Loading />;
  if (data.total === 0)
    return none || <Empty icon={SearchX} title={t("library.noMatch")} text={t("library.noMatchText")} />;
  return (
    <>
      <div className="row">
        <div role="status" className={styles.titles}>
          <h2 className="eyebrow">{t("library.found", { count: data.total })}</h2>
        </div>
        {tools}
      </div>
      <ul className={styles.entries} aria-busy={listing.isPlaceholderData}>
        {data.found.map((listed) => (
          <li key={listed.id}>{children(listed)}</li>
        ))}
      </ul>
      {error && <Problems problems={problemsOf(error)} />}
      {listing.hasNextPage && (
        <Button busy={listing.isFetchingNextPage} onClick={() => listing.fetchNextPage({ cancelRefetch: false })}>
          {t("library.more")}
        </Button>
      )}
    </>
  );
}

import { Search, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "wouter";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Hit, WorldHit } from "../../../contract/site/finding.ts";
import { wordsOf } from "../../../referee/text/fold.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Form } from "../../ui/Form.tsx";
import { type Problem, problemsOf } from "../../ui/problems.ts";
import { Screen } from "../../ui/Screen.tsx";
import { Empty, Failed, Loading } from "../../ui/States.tsx";
import { Found, useFound } from "./Found.tsx";
import { StoryHitCard, WorldHitCard } from "./HitCards.tsx";

const PAUSE_MS = 400;
const NO_PROBLEMS: readonly Problem[] = [];

/** The words live in the address, so that going back from a post returns to its results. */
export function SearchScreen(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header");
  const [address, setAddress] = useSearchParams();
  const q = startOf(address.get("q") ?? "");
  const [typed, setTyped] = useState(q);
  const pause = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(pause.current), []);

  function ask(text: string): void {
    clearTimeout(pause.current);
    setAddress(text.trim() ? { q: startOf(text) } : {}, { replace: true });
  }

  function type(text: string): void {
    setTyped(text);
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => ask(text), PAUSE_MS);
  }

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
      {wordsOf(q).length > 0 ? (
        <Results q={q} />
      ) : (
        <Empty icon={Search} title={t("finding.search.start")} text={t("finding.search.startText")} />
      )}
    </Screen>
  );
}

/** As much of a long paste as a search takes. It may end in the middle of a word, since a beginning is enough. */
function startOf(text: string): string {
  const start = text.trim().slice(0, LIMITS.searchCharacters);
  return start.slice(0, [...start.matchAll(/[\p{L}\p{N}\p{M}]+/gu)][LIMITS.searchWords]?.index);
}

function Results({ q }: { q: string }): ReactNode {
  const { t } = useTranslation();
  const world = useFound<WorldHit>("search/world", { q });
  const story = useFound<Hit>("search", { q });
  // Together, or the second to arrive would move the first from under a finger.
  const waiting = world.isPending || story.isPending;
  const failed = !waiting && [story, world].find(({ data }) => !data);
  const retry = (): void => void Promise.all([world.refetch(), story.refetch()]);
  const [inWorld, inStory] = [world.data?.length ?? 0, story.data?.length ?? 0];
  const count = inWorld + inStory;
  const total =
    world.hasNextPage || story.hasNextPage
      ? t("finding.search.foundMore", { shown: count })
      : t("finding.search.found", { count });
  return (
    <>
      <div role="status" className={!waiting && !failed && count > 0 ? "soft" : "visually-hidden"}>
        {world.data && story.data && total}
      </div>
      {waiting && <Loading />}
      {failed && <Failed problem={problemsOf(failed.error)[0]} onRetry={retry} />}
      {!waiting && !failed && (
        <>
          {inWorld > 0 && <h2 className="eyebrow">{t("finding.search.inWorld")}</h2>}
          <Found query={world} none={null}>
            {(hits) => hits.map((hit, place) => <WorldHitCard key={place} hit={hit} />)}
          </Found>
          {inStory > 0 && <h2 className="eyebrow">{t("finding.search.inStory")}</h2>}
          <Found
            query={story}
            none={
              inWorld === 0 && (
                <Empty icon={SearchX} title={t("finding.search.none")} text={t("finding.search.noneText")} />
              )
            }
          >
            {(hits) => hits.map((hit) => <StoryHitCard key={hit.id} hit={hit} />)}
          </Found>
        </>
      )}
    </>
  );
}

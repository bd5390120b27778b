import { SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Reference, ReferenceEntry } from "../../../locales/reference-entry.ts";
import { type RuleId, SITUATIONS } from "../../../rules/index.ts";
import styles from "../../kit/rules/Rules.module.css";
import { RuleText, useReference } from "../../kit/rules/RuleText.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty, Loaded } from "../../ui/States.tsx";
import { useHash } from "../../ui/use-hash.ts";
import { searchRules } from "./search.ts";

export function RulesScreen({ back, tools }: { back: string; tools?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <Screen title={t("frame.pages.rules")} back={back} tools={tools}>
      <Loaded query={useReference()}>{(reference) => <Search reference={reference} />}</Loaded>
    </Screen>
  );
}

function Search({ reference }: { reference: Reference<RuleId> }): ReactNode {
  const { t } = useTranslation();
  const [query, setQuery] = useState("");
  const [only, setOnly] = useState<string | null>(null);
  const situations = SITUATIONS.map((situation) => t(`words.situation.${situation}`));
  const searching = query.trim() !== "";
  const found = searchRules(reference, query, situations).filter(
    (id) => searching || only === null || id.startsWith(`${only}.`),
  );
  const topics = Object.entries(reference.topics).map(([topic, name]) => ({
    topic,
    name,
    ids: found.filter((id) => id.startsWith(`${topic}.`)),
  }));
  // The best match comes first, which topics would not allow.
  const sections = searching ? [{ topic: "", name: t("rules.results"), ids: found }] : topics;
  return (
    <>
      <TextField name="query" type="search" label={t("rules.search")} value={query} onChange={setQuery} />
      {/* On a phone, the topics would push the results under the keyboard. */}
      {!searching && (
        <>
          <Group name="topic" label={t("rules.topic")}>
            <div className="row">
              {topics.map(({ topic, name }) => (
                <Pill key={topic} pressed={topic === only} onClick={() => setOnly(topic === only ? null : topic)}>
                  {name}
                </Pill>
              ))}
            </div>
          </Group>
          <p className="soft">{t("rules.legend")}</p>
        </>
      )}
      <p role="status" className="visually-hidden">
        {t("rules.found", { count: found.length })}
      </p>
      {found.length === 0 && <Empty icon={SearchX} title={t("rules.none")} text={t("rules.noneText")} />}
      {sections
        .filter(({ ids }) => ids.length > 0)
        .map(({ topic, name, ids }) => (
          <section key={topic} className={`stack ${styles.topic}`}>
            <h2>{name}</h2>
            {ids.map((id) => (
              <Rule key={id} id={id} entry={reference.rules[id]} />
            ))}
          </section>
        ))}
    </>
  );
}

function Rule({ id, entry }: { id: RuleId; entry: ReferenceEntry }): ReactNode {
  const current = useHash() === id;
  return (
    <article id={id} className={`card stack ${styles.rule}`} aria-current={current} ref={current ? reveal : null}>
      <header className="row">
        <h3>{entry.title}</h3>
        <a href={`#${id}`}>{id}</a>
      </header>
      <RuleText id={id} entry={entry} />
    </article>
  );
}

/** The texts arrive after the browser has looked for the anchor. Typing a search must not be scrolled away from. */
function reveal(element: HTMLElement | null): void {
  if (!(document.activeElement instanceof HTMLInputElement)) element?.scrollIntoView();
}

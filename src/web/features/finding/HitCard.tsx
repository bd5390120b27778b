import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Hit } from "../../../contract/site/finding.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { useFormat } from "../../ui/format.ts";
import { LinkCard } from "../../ui/LinkCard.tsx";
import styles from "./Finding.module.css";
import { useSceneName } from "./use-scene-name.ts";

/** A match among the words around it, which leads to its place in the story. */
export function HitCard({ hit: { id, sceneId, at, whispered, speaker, snippet } }: { hit: Hit }): ReactNode {
  const { t } = useTranslation();
  const { when } = useFormat();
  const { view } = useTable();
  const sceneName = useSceneName();
  return (
    <LinkCard
      title={speaker === null ? t("finding.search.card") : speaker || t("writing.narrator")}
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

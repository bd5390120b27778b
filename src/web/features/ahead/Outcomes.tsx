import { BookOpenText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { useOpenPage } from "../../kit/codex/open-page.tsx";
import { ForGm } from "../../kit/entries/Card.tsx";
import { Button } from "../../ui/Button.tsx";
import { Fold } from "../../ui/List.tsx";
import styles from "./Ahead.module.css";

const SIDES = ["success", "failure"] as const;

/** The GM's texts on an offer, and on a task that is still sealed. */
export function Outcomes({ card }: { card: EntryOf<"offer" | "task"> }): ReactNode {
  const { t } = useTranslation();
  const openPage = useOpenPage();
  const { outcomes } = card;
  if (!outcomes) return null;
  const { reveal } = outcomes;
  const sealed = card.kind === "task" && card.terms.sealed;
  return (
    <ForGm label={t(sealed ? "ahead.outcomes.onUnsealing" : "ahead.outcomes.written")}>
      <Fold label={t("ahead.outcomes.read")}>
        {SIDES.filter((side) => outcomes[side]).map((side) => (
          <div key={side}>
            <b>{t(`ahead.outcomes.${side}`)}</b>
            <p className={`story ${styles.lines}`}>{outcomes[side]}</p>
          </div>
        ))}
        {reveal && (
          <Button icon={BookOpenText} onClick={() => openPage(reveal.pageId)}>
            {t("ahead.outcomes.reveal.open")}
          </Button>
        )}
      </Fold>
    </ForGm>
  );
}

import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView, SceneView } from "../../contract/views.ts";
import { castOf } from "../game/people.ts";
import { useTable } from "../game/table.tsx";
import { Fold } from "../ui/Form.tsx";
import { DecisionCard } from "./DecisionCard.tsx";
import { CharacterRow } from "./desk/CharacterRow.tsx";
import styles from "./desk/Desk.module.css";
import { NpcRow } from "./desk/NpcRow.tsx";

const NPCS_SHOWN = 6;

/** The table at a glance: what I owe and whom we wait for in the whole game, and who is in the scene. */
export function Desk({ scene }: { scene?: SceneView | undefined }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const owed = view.decisions.filter(({ mine }) => mine).toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
  const awaited = view.decisions.filter(({ mine, blocking }) => !mine && blocking);
  const cast = castOf(view, scene).toSorted((a, b) => Number(b.sheet !== null) - Number(a.sheet !== null));
  // The latest to be made are the likeliest to be in play.
  const npcs = view.npcs.toReversed().map((npc) => <NpcRow key={npc.id} npc={npc} />);
  const card = (decision: DecisionView): ReactNode => <DecisionCard key={decision.id} decision={decision} />;
  return (
    <div className={styles.desk}>
      <Section title={t("desk.owed")}>
        {owed.length > 0 ? owed.map(card) : <p className="soft">{t("desk.nothingOwed")}</p>}
      </Section>
      {awaited.length > 0 && <Section title={t("desk.awaited")}>{awaited.map(card)}</Section>}
      <Section title={t("desk.characters")}>
        {cast.length === 0 && <p className="soft">{t("gm.noCharacters")}</p>}
        {cast.map((character) => (
          <CharacterRow key={character.id} character={character} />
        ))}
      </Section>
      {npcs.length > 0 && (
        <Section title={t("desk.npcs")}>
          {npcs.slice(0, NPCS_SHOWN)}
          {npcs.length > NPCS_SHOWN && (
            <Fold label={t("desk.moreNpcs", { others: npcs.length - NPCS_SHOWN })}>{npcs.slice(NPCS_SHOWN)}</Fold>
          )}
        </Section>
      )}
    </div>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.section}>
      <h2 id={id} className="eyebrow">
        {title}
      </h2>
      {children}
    </section>
  );
}

import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView, NpcView, SceneView } from "../../../contract/game/views.ts";
import { fightAt, npcsIn, SIDES } from "../../../referee/fights/combatants.ts";
import { windowDecisions } from "../../../referee/options/decisions.ts";
import { owedInGames } from "../../client/overview.ts";
import { castOf } from "../../client/people.ts";
import { useWholeTable } from "../../client/table.tsx";
import { EffectChips } from "../../features/effects/EffectChips.tsx";
import { DecisionCard } from "../../kit/decisions/DecisionCard.tsx";
import { Fold, Section } from "../../ui/List.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Desk.module.css";
import { CharacterRow, NpcRow } from "./rows.tsx";

const FightButtons = lazy(async () => (await import("./FightButtons.tsx")).FightButtons);

const NPCS_SHOWN = 6;

/** The table at a glance: what I owe and whom we wait for in the whole game, and who is in the scene. */
export function Desk({ scene }: { scene?: SceneView | undefined }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useWholeTable();
  const fight = fightAt(view, scene?.id);
  const owed = owedInGames([view]).map(({ decision }) => decision);
  // What this scene's window waits for is on each character's row.
  const onRows = fight ? windowDecisions(view, fight) : [];
  const awaited = view.decisions.filter(
    (decision) => !decision.mine && decision.blocking && !onRows.includes(decision),
  );
  const cast = castOf(view, scene).toSorted((a, b) => Number(b.sheet !== null) - Number(a.sheet !== null));
  const fighting = npcsIn(view, fight);
  // The latest to be made are the likeliest to be in play.
  const others = view.npcs
    .filter((npc) => !fighting.some((each) => each.npc === npc))
    .toReversed()
    .toSorted((a, b) => Number(a.fallen) - Number(b.fallen));
  const shown = fight ? 0 : NPCS_SHOWN;

  const card = (decision: DecisionView): ReactNode => <DecisionCard key={decision.id} decision={decision} />;
  const row = (npc: NpcView): ReactNode => <NpcRow key={npc.id} npc={npc} scene={scene} />;
  const rest = others.length > shown && (
    <Fold label={t("desk.moreNpcs", { others: others.length - shown })}>{() => others.slice(shown).map(row)}</Fold>
  );
  return (
    <div className={styles.desk}>
      <Section title={t("desk.owed")}>
        {owed.length > 0 ? owed.map(card) : <p className="soft">{t("desk.nothingOwed")}</p>}
      </Section>
      {awaited.length > 0 && <Section title={t("desk.awaited")}>{awaited.map(card)}</Section>}
      {view.header.effects.length > 0 && (
        <Section title={t("desk.table")}>
          <EffectChips holder={{ id: null, effects: view.header.effects }} />
        </Section>
      )}
      <Section title={t("desk.characters")}>
        {cast.length === 0 && <p className="soft">{t("desk.noCharacters")}</p>}
        {cast.map((character) => (
          <CharacterRow key={character.id} character={character} scene={scene} />
        ))}
      </Section>
      {SIDES.map((side) => {
        const npcs = fighting.flatMap((each) => (each.side === side ? [each.npc] : []));
        return (
          npcs.length > 0 && (
            <Section key={side} title={t(`desk.sides.${side}`)}>
              {npcs.map(row)}
            </Section>
          )
        );
      })}
      {fight || others.length === 0 ? (
        rest
      ) : (
        <Section title={t("desk.npcs")}>
          {others.slice(0, shown).map(row)}
          {rest}
        </Section>
      )}
      {gm && scene && (
        <Suspense>
          <FightButtons scene={scene} />
        </Suspense>
      )}
    </div>
  );
}

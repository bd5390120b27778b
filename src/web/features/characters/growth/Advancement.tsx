import { Award, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { ADVANCE, stepsBought, stepsOpen } from "../../../../rules/index.ts";
import type { CharacterWithSheet } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { DecisionControls } from "../../../kit/decisions/DecisionControls.tsx";
import { useWording } from "../../../kit/entries/wording.ts";
import { DrawerButton } from "../../../ui/Drawer.tsx";
import { Section } from "../../../ui/List.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { Notice } from "../../../ui/Notice.tsx";

const AdvanceDrawer = lazy(async () => (await import("./AdvanceDrawer.tsx")).AdvanceDrawer, ["characters", "forms"]);
const BenefitDrawer = lazy(async () => (await import("./BenefitDrawer.tsx")).BenefitDrawer, ["characters"]);

/** character.advance: how far this tier has come, and what is on offer. */
export function Advancement({ character }: { character: CharacterWithSheet }): ReactNode {
  const { t, list } = useWording();
  const { view, gm } = useTable("decisions");
  const { id, sheet, status } = character;
  const bought = stepsBought(sheet).map((step) => t(`characters.growth.step.${step}`));
  return (
    <Section title={t("characters.growth.title")}>
      <p>
        {t("characters.growth.progress", { tier: sheet.tier, bought: bought.length, total: ADVANCE.stepsPerTier })}
        {bought.length > 0 && ` (${list(bought)})`}
      </p>
      {view.decisions.map((decision) => {
        const { entry } = decision;
        if (entry.kind !== "benefit" || entry.characterId !== id) return null;
        return (
          <Notice key={decision.id} tone="waiting" icon={Award}>
            <b>{entry.benefit.name}</b>
            {entry.benefit.text && <p>{entry.benefit.text}</p>}
            <DecisionControls decision={decision} />
          </Notice>
        );
      })}
      {status === "approved" && (
        <div className="row">
          {stepsOpen(sheet).length > 0 && (
            <DrawerButton
              look="quiet"
              icon={TrendingUp}
              opens={(close) => <AdvanceDrawer character={character} onClose={close} />}
            >
              {t("characters.growth.advance")}
            </DrawerButton>
          )}
          {gm && (
            <DrawerButton
              look="quiet"
              icon={Award}
              opens={(close) => <BenefitDrawer character={character} onClose={close} />}
            >
              {t("characters.growth.benefit.offer")}
            </DrawerButton>
          )}
        </div>
      )}
    </Section>
  );
}

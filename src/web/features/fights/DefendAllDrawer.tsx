import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { DecisionView } from "../../../contract/game/views.ts";
import { STATS } from "../../../rules/index.ts";
import { type Acting, ActingDrawer, useRoller } from "../../kit/forms/acting.tsx";
import { CommitmentFields } from "../../kit/rolls/CommitmentFields.tsx";
import { otherPrices } from "../../kit/rolls/price-text.ts";
import { useCommitting } from "../../kit/rolls/use-committing.ts";
import { capital, useFormat } from "../../ui/format.ts";
import { List, Row, Section } from "../../ui/List.tsx";
import { ArmorTicks } from "../effects/ArmorTicks.tsx";
import { type Attacked, type PlannedDefence, planDefences } from "./defences.ts";

interface DefendAllDrawerProps extends Pick<Acting, "character" | "onClose"> {
  /** The attack that the picks are made for, and every defence that was open with it. */
  readonly lead: EntryOf<"strike">;
  readonly decisions: readonly DecisionView[];
}

/** defence.roll: one commitment for several attacks. */
export function DefendAllDrawer({ lead, decisions, character, onClose }: DefendAllDrawerProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const roller = useRoller(character, lead.sceneId);
  const committing = useCommitting(roller, { kind: "defence", strike: lead });
  const [armorFor, setArmorFor] = useState<string[]>([]);
  // An ally may take one meanwhile. One that arrives meanwhile is not rolled unseen.
  const open = roller.view.decisions
    .flatMap(({ id, entry }): Attacked[] =>
      entry.kind === "strike" && decisions.some((each) => each.id === id) ? [{ decisionId: id, strike: entry }] : [],
    )
    .sort((a, b) => Number(b.strike.id === lead.id) - Number(a.strike.id === lead.id));
  const planned = planDefences(roller, open, lead.terms.stat, committing.picks);
  const paid = planned.filter(({ payable }) => payable);
  const points = STATS.flatMap((stat) => {
    const count = paid.reduce((sum, { costs }) => sum + costs[stat], 0);
    return count > 0 ? t("forms.points", { count, stat: t(`words.stat.${stat}`) }) : [];
  });
  const prices = [...points, ...paid.flatMap(({ preview }) => (preview ? otherPrices(preview, t) : []))];
  const detailOf = ({ strike, preview, payable }: PlannedDefence): string => {
    const stat = t(`words.stat.${strike.terms.stat}`);
    const odds = preview?.odds;
    const figures = [
      odds && (odds.outcome === "roll" ? format.percent(odds.chance) : t(`words.outcome.${odds.outcome}`)),
      preview?.cost ? t("forms.points", { count: preview.cost, stat }) : stat,
      preview?.frame.surprised && t("fights.all.surprised"),
    ];
    return [strike.terms.title, ...(payable ? figures : [t("fights.all.short")])].filter(Boolean).join(" · ");
  };
  return (
    <ActingDrawer
      title={t("fights.all.title")}
      subtitle={t("fights.all.detail")}
      character={roller.character}
      action={t(`fights.all.${prices.length > 0 ? "paid" : "free"}`, {
        count: paid.length,
        price: format.list(prices),
      })}
      icon={Dices}
      disabled={!committing.chosen || committing.unheeded}
      settled={open.length === 0}
      onSend={(send) =>
        send("defend-all", {
          defences: planned.map(({ decisionId, commitment }) => ({ decisionId, commitment, armorFor })),
        })
      }
      onClose={onClose}
    >
      <CommitmentFields committing={committing}>
        <ArmorTicks bearer={roller.character} name="armorFor" value={armorFor} onChange={setArmorFor} />
      </CommitmentFields>
      <Section title={t("fights.all.attacks")}>
        <List>
          {planned.map((each) => (
            <Row key={each.decisionId} title={capital(each.strike.attacker.name)} detail={detailOf(each)} />
          ))}
        </List>
        {planned.some(({ strike }) => strike.terms.stat !== lead.terms.stat) && (
          <p className="soft">{t("fights.all.otherStat", { stat: t(`words.stat.${lead.terms.stat}`) })}</p>
        )}
      </Section>
    </ActingDrawer>
  );
}

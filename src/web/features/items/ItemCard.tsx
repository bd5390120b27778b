import { Backpack, Gem, Gift, TriangleAlert, Vault } from "lucide-react";
import type { ReactNode } from "react";
import type { FieldChange } from "../../../contract/effects/field-change.ts";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { ItemDetails } from "../../../contract/items/item.ts";
import type { Depletion } from "../../../rules/index.ts";
import { Card, type CardProps, ForGm, Lines, Words } from "../../kit/entries/Card.tsx";
import { fromTo } from "../../kit/entries/change.ts";
import { counted, useWording } from "../../kit/entries/wording.ts";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { AbilityCard } from "../effects/AbilityCard.tsx";
import { hiddenIdentity, labelText } from "./label.ts";
import { Used } from "./Used.tsx";

export function ItemCard({ entry, ...slots }: CardProps<EntryOf<"inventory" | "stash" | "use">>): ReactNode {
  if (entry.kind !== "use") return <InventoryCard entry={entry} {...slots} />;
  return (
    <AbilityCard entry={entry} {...slots} icon={Gem}>
      <Used use={entry.use} />
    </AbilityCard>
  );
}

function InventoryCard(props: CardProps<EntryOf<"inventory" | "stash">>): ReactNode {
  const { event, items, gear, money, note, overLimit } = props.entry;
  const stashed = props.entry.kind === "stash";
  const changes = props.entry.kind === "inventory" ? props.entry.changes : [];
  const wording = useWording();
  const { t } = wording;
  const changeLine = (change: FieldChange): string => {
    const field = change.field.split(".").at(-1) as keyof ItemDetails | keyof Depletion;
    return `${t(`items.field.${field}`)}: ${fromTo(change, wording)}`;
  };
  const changed = changes.filter(({ field }) => event !== "identified" || field !== "identified").map(changeLine);
  const truths = items.flatMap((item) => hiddenIdentity(item, t) ?? []);
  const lines = [
    ...items.map((item) => labelText(item, t)),
    ...gear.map(({ name, quantity }) => counted(name, quantity)),
    ...(money > 0 ? [t("cards.money", { money })] : []),
  ];
  const warning = overLimit && (
    <RuleChip rule="character.cypher" tone="waiting" icon={TriangleAlert}>
      {t("items.overLimit", overLimit)}
    </RuleChip>
  );
  return (
    <Card {...props} icon={stashed ? Vault : event === "handed" ? Gift : Backpack} marks={warning}>
      <Words>{note}</Words>
      <Lines lines={truths.length > 0 ? lines : [...lines, ...changed]} />
      {truths.length > 0 && (
        <ForGm label={t("items.secret")}>
          <Lines lines={[...truths, ...changed]} />
        </ForGm>
      )}
    </Card>
  );
}

import type { TFunction } from "i18next";
import type { ItemView } from "../../../contract/item.ts";
import { isUsable, knownOf } from "../../../contract/plan/items.ts";
import type { CharacterView } from "../../../contract/views.ts";

export function usableItems({ items }: CharacterView): ItemView[] {
  return items?.filter(isUsable) ?? [];
}

/** All but its name and text, as far as its carrier knows. */
export function itemFacts(item: ItemView, t: TFunction): string {
  const known = knownOf(item);
  const depletion = known?.depletion;
  const facts = [
    t(`inventory.kind.${item.kind}`),
    known ? t("inventory.level", { level: known.level }) : t("inventory.unidentified"),
    known?.occultic && t("inventory.occultic"),
    depletion &&
      t("inventory.depletion", { range: depletion.atMost > 1 ? `1–${depletion.atMost}` : "1", sides: depletion.sides }),
    item.depleted && t("inventory.depleted"),
  ];
  return facts.filter(Boolean).join(" · ");
}

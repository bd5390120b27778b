import type { TFunction } from "i18next";
import type { ItemLabel } from "../../../contract/items/cards.ts";
import { counted, publicName } from "../../kit/entries/wording.ts";

/** "Brea × 2 (nivel 3)", or "Canica gris (sin identificar)". */
export function labelText(item: ItemLabel, t: TFunction): string {
  const level = item.identified && item.known ? t("items.level", { level: item.known.level }) : t("items.unidentified");
  return `${counted(publicName(item, t), item.quantity)} (${level})`;
}

/** What an unidentified item really is, if the viewer is the GM. */
export function hiddenIdentity(item: ItemLabel, t: TFunction): string | null {
  return item.known && !item.identified ? labelText({ ...item, identified: true }, t) : null;
}

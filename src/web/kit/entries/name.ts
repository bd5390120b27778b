import type { TFunction } from "i18next";
import type { ItemLabel } from "../../../contract/items/cards.ts";

/** What players call an item. The GM reads the same, with the truth beside it in violet. */
export function publicName({ identified, known, appearance, kind }: ItemLabel, t: TFunction): string {
  return (identified && known?.name) || appearance || t(`inventory.kind.${kind}`);
}

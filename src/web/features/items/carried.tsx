import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import type { ItemView } from "../../../contract/items/item.ts";
import { isUsable, knownOf } from "../../../referee/rolls/items.ts";
import { publicName } from "../../kit/entries/wording.ts";
import { type Bound, SelectField } from "../../ui/Field.tsx";
import { labelText } from "./label.ts";

export function usableItems({ items }: CharacterView): ItemView[] {
  return items?.filter(isUsable) ?? [];
}

/** All but its name and text, as far as its carrier knows. */
export function itemFacts(item: ItemView, t: TFunction): string {
  const known = knownOf(item);
  const depletion = known?.depletion;
  const kind = t(`words.itemKind.${item.kind}`);
  const facts = [
    // An item with no name of its own goes by its kind.
    kind !== publicName(item, t) && kind,
    known ? t(known.unstated ? "items.unstated" : "items.level", { level: known.level }) : t("items.unidentified"),
    known?.occultic && t("items.occultic"),
    depletion &&
      t("items.depletion", { range: depletion.atMost > 1 ? `1–${depletion.atMost}` : "1", sides: depletion.sides }),
    item.depleted && t("items.depleted"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** One of the items that a character can use, with what it does. */
export function ItemSelect({ character, ...field }: Bound<string> & { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const items = usableItems(character);
  const chosen = items.find(({ id }) => id === field.value);
  const about = chosen && [knownOf(chosen)?.text, chosen.kind === "cypher" && t("items.use.once")];
  return (
    <SelectField
      label={t("items.use.which")}
      hint={about?.filter(Boolean).join(" ")}
      options={[
        // One that has gone meanwhile must not seem to be the next in the list.
        ...(chosen ? [] : [{ value: field.value, label: "" }]),
        ...items.map((item) => ({ value: item.id, label: labelText(item, t) })),
      ]}
      {...field}
    />
  );
}

import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import { knownOf } from "../../../referee/rolls/items.ts";
import type { Bound } from "../../ui/binder.ts";
import { SelectField } from "../../ui/Field.tsx";
import { usableItems } from "./carried.ts";
import { labelText } from "./label.ts";

/** One of the items that a character can use, with what it does. */
export function ItemSelect({ character, ...field }: Bound<string> & { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const items = usableItems(character);
  const chosen = items.find(({ id }) => id === field.value);
  const about = chosen && [knownOf(chosen)?.text, chosen.kind === "cypher" && t("inventory.use.once")];
  return (
    <SelectField
      label={t("inventory.use.which")}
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

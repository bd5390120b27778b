import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { findNamed } from "../../../../referee/rolls/skills.ts";
import { AttackFields } from "../../../kit/fields/AttackFields.tsx";
import { AbilityFields, ArmorFields, GearFields, SkillFields } from "../../../kit/fields/EntryFields.tsx";
import type { ItemOf, ListName } from "../../../kit/fields/entries.ts";
import { blankFaults } from "../../../kit/forms/faults.ts";
import { Button } from "../../../ui/Button.tsx";
import { type Bound, binder, TextField } from "../../../ui/Field.tsx";
import { FormDrawer } from "../../../ui/FormDrawer.tsx";
import type { Problem } from "../../../ui/problems.ts";

/** All that an entry has besides its name. */
const FIELDS: { readonly [List in ListName]: (entry: Bound<ItemOf<List>>, sheet: Sheet) => ReactNode } = {
  skills: (entry) => <SkillFields {...entry} />,
  abilities: (entry) => <AbilityFields {...entry} />,
  attacks: (entry, { skills, gear }) => <AttackFields {...entry} skills={skills} gear={gear} />,
  armor: (entry) => <ArmorFields {...entry} />,
  gear: (entry) => <GearFields {...entry} />,
};

interface EntryDrawerProps<List extends ListName> extends Bound<ItemOf<List>> {
  readonly list: List;
  readonly sheet: Sheet;
  readonly problems: readonly Problem[];
  readonly onRemove: () => void;
  readonly onClose: () => void;
}

/** One entry of a sheet's lists. What is typed goes straight into the sheet's draft. */
export function EntryDrawer<List extends ListName>(props: EntryDrawerProps<List>): ReactNode {
  const { list, sheet, problems, onRemove, onClose, ...entry } = props;
  const { t } = useTranslation();
  const [found, setFound] = useState<readonly Problem[] | null>(null);
  const name = binder<ItemOf<ListName>>(
    entry.value,
    (value) => entry.onChange(value as ItemOf<List>),
    entry.name,
  )("name");
  const shown: ListName = list;

  function finish(): void {
    const others = sheet[shown].filter((other) => other !== entry.value);
    const faults = blankFaults(name.name, name.value);
    if (faults.length === 0 && findNamed(others, name.value)) faults.push({ code: "duplicate", field: name.name });
    if (faults.length > 0) setFound(faults);
    else onClose();
  }

  return (
    <FormDrawer
      title={t(`characters.form.item.${shown}`)}
      action={t("characters.form.done")}
      problems={found ?? problems}
      onSubmit={finish}
      onClose={onClose}
      aside={
        <Button data-aside look="danger" icon={Trash2} onClick={onRemove}>
          {t("common.remove")}
        </Button>
      }
    >
      <TextField label={t("characters.sheet.name")} {...name} />
      {FIELDS[list](entry, sheet)}
    </FormDrawer>
  );
}

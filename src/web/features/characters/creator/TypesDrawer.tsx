import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { DEFAULT_TYPES } from "../../../../rules/index.ts";
import { newKey } from "../../../client/request.ts";
import { useTable } from "../../../client/table.tsx";
import styles from "../../../kit/fields/Nested.module.css";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { binder, NumberField, TextField } from "../../../ui/Field.tsx";
import { StatFields } from "../form/CommonFields.tsx";
import { typeName } from "../sheet/type-text.ts";

/** character.create: the types that the guided creator offers. */
export function TypesDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [types, setTypes] = useState(useTable("header").view.header.types);
  return (
    <CommandDrawer
      title={t("characters.creator.types.title")}
      subtitle={t("characters.creator.types.about")}
      action={t("common.save")}
      onSend={(send) => send("set-character-types", { types })}
      onClose={onClose}
    >
      {types.map((type, index) => {
        const label = t("characters.creator.types.item", { number: index + 1 });
        const field = binder(type, (changed) => setTypes(types.with(index, changed)), `types.${index}`);
        return (
          <fieldset key={type.id} className={`stack ${styles.item}`} aria-label={label}>
            <div className={styles.named}>
              <TextField label={label} placeholder={typeName(type, t)} {...field("name")} />
              <IconButton
                icon={Trash2}
                label={t("characters.form.remove", { item: typeName(type, t) || label })}
                disabled={types.length === 1}
                onClick={() => setTypes(types.toSpliced(index, 1))}
              />
            </div>
            <StatFields label={t("characters.form.pools")} each="poolOf" {...field("pools")} />
            <StatFields label={t("words.edge")} each="edgeOf" {...field("edge")} />
            <div className="columns">
              <NumberField label={t("characters.creator.choice.edge")} {...field("freeEdge")} />
              <NumberField label={t("characters.sheet.cypherLimit")} {...field("cypherLimit")} />
            </div>
          </fieldset>
        );
      })}
      <Button
        icon={Plus}
        disabled={types.length >= LIMITS.listItems}
        onClick={() => setTypes([...types, { ...DEFAULT_TYPES["all-rounder"], id: newKey(), name: "" }])}
      >
        {t("characters.creator.types.add")}
      </Button>
    </CommandDrawer>
  );
}

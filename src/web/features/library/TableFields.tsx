import { LibraryBig, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { RandomTable } from "../../../contract/library/entry.ts";
import { Picker } from "../../kit/library/LibraryPicker.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import { type Bound, binder, NumberField, SelectField, TextArea, TextField } from "../../ui/Field.tsx";
import styles from "./Library.module.css";

type Row = RandomTable["rows"][number];

const NAMEABLE = ["weapon", "armor", "gear", "cypher", "artifact", "creature", "table"] as const;

export function TableFields({
  name,
  value,
  onChange,
  gameId,
}: Bound<RandomTable> & { gameId: string | null }): ReactNode {
  const { t } = useTranslation();
  const [picking, setPicking] = useState(false);
  const field = binder(value, onChange, name);
  const rows = field("rows");
  const add = (more: readonly Row[]): void => rows.onChange([...rows.value, ...more]);
  return (
    <>
      <TextArea label={t("keeping.rows.about")} {...field("text")} />
      <Group name={rows.name} label={t("keeping.rows.title")} hint={t("keeping.rows.hint")}>
        <div className="stack">
          {rows.value.map((row, index) => (
            <RowFields
              key={index}
              label={t("keeping.rows.row", { number: index + 1 })}
              name={`${rows.name}.${index}`}
              value={row}
              onChange={(changed) => rows.onChange(rows.value.with(index, changed))}
              onRemove={() => rows.onChange(rows.value.toSpliced(index, 1))}
            />
          ))}
          {rows.value.length < LIMITS.tableRows && (
            <div className="row">
              <Pill icon={Plus} onClick={() => add([{ weight: 1, text: "" }])}>
                {t("keeping.rows.add")}
              </Pill>
              <Pill icon={LibraryBig} onClick={() => setPicking(true)}>
                {t("library.from")}
              </Pill>
            </div>
          )}
        </div>
      </Group>
      {picking && (
        <Picker
          gameId={gameId}
          gm
          kinds={NAMEABLE}
          several
          onTake={(entries) =>
            add(
              entries.map(({ kind, details }) => ({
                weight: 1,
                text: details.name,
                entry: { kind, name: details.name },
              })),
            )
          }
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

function RowFields({
  name,
  value,
  onChange,
  label,
  onRemove,
}: Bound<Row> & { label: string; onRemove: () => void }): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const { entry, ...plain } = value;
  return (
    <fieldset className={styles.row} aria-label={label}>
      <TextField label={label} {...field("text")} />
      <div className={styles.figures}>
        <NumberField label={t("keeping.rows.weight")} {...field("weight")} />
        <SelectField
          name={`${name}.entry.kind`}
          label={t("keeping.rows.gives")}
          none={t("keeping.rows.onlyText")}
          options={NAMEABLE.map((kind) => ({ value: kind, label: t(`library.kind.${kind}`) }))}
          value={entry?.kind ?? null}
          onChange={(kind) => onChange(kind ? { ...plain, entry: { kind, name: entry?.name ?? plain.text } } : plain)}
        />
        <IconButton icon={X} label={t("common.removeNamed", { name: label })} onClick={onRemove} />
      </div>
      {entry && (
        <TextField
          label={t("keeping.rows.entry")}
          {...binder(entry, (named) => onChange({ ...plain, entry: named }), `${name}.entry`)("name")}
        />
      )}
    </fieldset>
  );
}

import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Listed } from "../../../contract/library/api.ts";
import type { LibraryEntry } from "../../../contract/library/entry.ts";
import { LIBRARY_KINDS, type LibraryKind, startsHidden } from "../../../contract/library/kinds.ts";
import { plainNpc } from "../../../referee/sheets/plain-npc.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { AttackFields } from "../../kit/fields/AttackFields.tsx";
import { AbilityFields, ArmorFields, GearFields, SkillFields } from "../../kit/fields/EntryFields.tsx";
import { BLANK_ITEMS } from "../../kit/fields/entries.ts";
import { refreshLibrary } from "../../kit/library/queries.ts";
import { HiddenField } from "../../kit/library/SaveToLibrary.tsx";
import { Button } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { type Bound, binder, SelectField, TextField } from "../../ui/Field.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { NpcFields } from "../creatures/NpcDrawer.tsx";
import { asKind, BLANK_ITEM, detailsOf, TraitFields } from "../items/DetailFields.tsx";
import styles from "./Library.module.css";
import { TableFields } from "./TableFields.tsx";

const BLANKS: { readonly [Kind in LibraryKind]: LibraryEntry } = {
  ability: { kind: "ability", details: BLANK_ITEMS.abilities },
  skill: { kind: "skill", details: BLANK_ITEMS.skills },
  weapon: { kind: "weapon", details: BLANK_ITEMS.attacks },
  armor: { kind: "armor", details: BLANK_ITEMS.armor },
  gear: { kind: "gear", details: BLANK_ITEMS.gear },
  cypher: { kind: "cypher", details: BLANK_ITEM },
  artifact: { kind: "artifact", details: asKind(BLANK_ITEM, "artifact") },
  creature: { kind: "creature", details: plainNpc("", 1) },
  table: { kind: "table", details: { name: "", text: "", rows: [] } },
};

interface DrawerProps {
  readonly gameId: string | null;
  readonly onClose: () => void;
}

/** Asks for the kind, and then for the entry. */
export function NewEntryDrawer(props: DrawerProps): ReactNode {
  const { t } = useTranslation();
  const [kind, setKind] = useState<LibraryKind>();
  if (kind) {
    const title = `${t("keeping.create")}: ${t(`library.kind.${kind}`)}`;
    return <EntryForm {...props} title={title} start={{ entry: BLANKS[kind], hidden: startsHidden(kind) }} />;
  }
  return (
    <Drawer title={t("keeping.create")} onClose={props.onClose}>
      <div className={styles.kinds}>
        {LIBRARY_KINDS.map((each) => (
          <Button key={each} onClick={() => setKind(each)}>
            {t(`library.kind.${each}`)}
          </Button>
        ))}
      </div>
    </Drawer>
  );
}

export function EditEntryDrawer({ held, ...props }: DrawerProps & { held: Listed }): ReactNode {
  const { t } = useTranslation();
  return <EntryForm {...props} title={t("keeping.edit", { name: held.entry.details.name })} start={held} />;
}

interface EntryFormProps extends DrawerProps {
  readonly title: string;
  /** One with no id is new. */
  readonly start: Pick<Listed, "entry" | "hidden"> & Partial<Listed>;
}

function EntryForm({ title, start, gameId, onClose }: EntryFormProps): ReactNode {
  const { t } = useTranslation();
  const { submit, busy, problems } = useSubmit();
  const [entry, setEntry] = useState(start.entry);
  const [hidden, setHidden] = useState(start.hidden);

  async function save(): Promise<void> {
    const { id, revision } = start;
    // Left as it was, it does not undo a hiding done meanwhile.
    const body = { id, revision, entry: finished(entry), ...(hidden !== start.hidden && { hidden }) };
    const sent = await submit("POST", id ? "/library/edit" : "/library/add", body);
    void refreshLibrary();
    if (sent) onClose();
  }

  return (
    <FormDrawer
      title={title}
      action={t("common.save")}
      busy={busy}
      problems={problems}
      onSubmit={save}
      onClose={onClose}
    >
      <EntryFields entry={entry} gameId={gameId} onChange={setEntry} />
      <HiddenField kind={entry.kind} name="hidden" value={hidden} onChange={setHidden} />
    </FormDrawer>
  );
}

/** An item's level stays as it was typed until it is sent. */
function finished(entry: LibraryEntry): LibraryEntry {
  if (entry.kind === "gear" && entry.details.item) {
    const { item } = entry.details;
    const { level } = detailsOf({ ...BLANK_ITEM, level: String(item.level) });
    return { ...entry, details: { ...entry.details, item: { ...item, level } } };
  }
  if (entry.kind !== "cypher" && entry.kind !== "artifact") return entry;
  return { ...entry, details: detailsOf({ ...entry.details, level: String(entry.details.level) }) };
}

interface EntryFieldsProps {
  readonly entry: LibraryEntry;
  readonly gameId: string | null;
  readonly onChange: (entry: LibraryEntry) => void;
}

/** The same fields as a sheet, an item or an NPC has in a game. */
function EntryFields({ entry, gameId, onChange }: EntryFieldsProps): ReactNode {
  const { t } = useTranslation();
  const bound = {
    name: "entry.details",
    onChange: (details: LibraryEntry["details"]): void => onChange({ ...entry, details } as LibraryEntry),
  };
  if (entry.kind === "creature")
    return <NpcFields {...bound} value={entry.details} existing={undefined} inGame={false} />;

  function rest({ kind, details }: Exclude<LibraryEntry, { kind: "creature" }>): ReactNode {
    switch (kind) {
      case "ability":
        return <AbilityFields {...bound} value={details} />;
      case "skill":
        return <SkillFields {...bound} value={details} />;
      case "weapon":
        return <AttackFields {...bound} value={details} />;
      case "armor":
        return <ArmorFields {...bound} value={details} />;
      case "gear":
        return (
          <>
            <KeptAs {...bound} value={details} />
            <GearFields {...bound} value={details} />
          </>
        );
      case "table":
        return <TableFields {...bound} value={details} gameId={gameId} />;
      default: {
        const draft = { ...details, level: String(details.level) };
        const field = binder(draft, bound.onChange, bound.name);
        return (
          <>
            <TextField label={t("items.field.level")} hint={t("keeping.levelHint")} {...field("level")} />
            <TraitFields {...bound} value={draft} />
            <TextField
              label={t("items.field.appearance")}
              hint={t("keeping.appearanceHint")}
              {...field("appearance")}
            />
          </>
        );
      }
    }
  }

  return (
    <>
      <TextField label={t("library.name")} {...binder(entry.details, bound.onChange, bound.name)("name")} />
      {rest(entry)}
    </>
  );
}

const LEVELLED = ["oddity", "material", "other"] as const;

/** Gear is plain, or else an oddity, a material or some other thing with a level. */
function KeptAs({ name, value, onChange }: Bound<Extract<LibraryEntry, { kind: "gear" }>["details"]>): ReactNode {
  const { t } = useTranslation();
  const { item, ...plain } = value;
  return (
    <div className="columns">
      <SelectField
        name={`${name}.item.kind`}
        label={t("items.field.kind")}
        none={t("library.kind.gear")}
        options={LEVELLED.map((kind) => ({ value: kind, label: t(`words.itemKind.${kind}`) }))}
        value={item?.kind ?? null}
        onChange={(kind) => onChange(kind ? { ...plain, item: { kind, level: item?.level ?? 1 } } : plain)}
      />
      {item && (
        <TextField
          name={`${name}.item.level`}
          label={t("items.field.level")}
          value={String(item.level)}
          onChange={(level) => onChange({ ...plain, item: { ...item, level } })}
        />
      )}
    </div>
  );
}

import { Backpack, LibraryBig } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ItemDetails } from "../../../contract/items/item.ts";
import { MAX_ITEM_LEVEL } from "../../../rules/index.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import { binder, TextField } from "../../ui/Field.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { asKind, BLANK_ITEM, DetailFields, detailsOf } from "./DetailFields.tsx";

const FromLibraryDrawer = lazy(
  async () => (await import("./FromLibraryDrawer.tsx")).FromLibraryDrawer,
  ["items", "library", "stash"],
);

const LEVELS = Array.from({ length: MAX_ITEM_LEVEL }, (_, index) => index + 1);

interface GiveItemsDrawerProps {
  /** Null for the stash. */
  readonly characterId: string | null;
  /** Opens on materials, with these levels picked. */
  readonly levels?: readonly number[] | undefined;
  /** Offers the library instead, where whatever opened it does not. */
  readonly withLibrary?: boolean;
  readonly onClose: () => void;
}

/** The GM gives an item, or materials of several levels at once. A player notes them down. */
export function GiveItemsDrawer({
  characterId,
  levels: wanted,
  withLibrary,
  onClose,
}: GiveItemsDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("members", "characters");
  const [draft, setDraft] = useState(wanted ? asKind(BLANK_ITEM, "material") : BLANK_ITEM);
  const [levels, setLevels] = useState(wanted ?? []);
  const [note, setNote] = useState("");
  const [fromLibrary, setFromLibrary] = useState(false);
  if (fromLibrary) return <FromLibraryDrawer toId={characterId} onClose={onClose} />;
  const materials = draft.kind === "material";
  const name = draft.name.trim() || t("words.itemKind.material");
  const picked = LEVELS.filter((level) => levels.includes(level));
  const items: ItemDetails[] = materials ? picked.map((level) => ({ ...draft, name, level })) : [detailsOf(draft)];
  const how = gm ? "give" : "write";
  return (
    <CommandDrawer
      title={
        characterId === null ? t("items.give.stash") : t(`items.${how}.title`, { name: nameOf(view, characterId) })
      }
      action={t(`items.${how}.action`)}
      icon={Backpack}
      disabled={items.length === 0}
      onSend={(send) =>
        characterId === null
          ? send("give-goods", { toId: null, items, note })
          : send("add-items", { characterId, items, note })
      }
      onClose={onClose}
    >
      {withLibrary && (
        <Button icon={LibraryBig} onClick={() => setFromLibrary(true)}>
          {t("items.give.library")}
        </Button>
      )}
      <DetailFields name="items.0" value={draft} onChange={setDraft}>
        {materials ? (
          <Group name="levels" label={t("items.form.levels")} hint={t("items.form.levelsHint")}>
            <div className="row">
              {LEVELS.map((level) => (
                <Pill
                  key={level}
                  pressed={levels.includes(level)}
                  onClick={() =>
                    setLevels(levels.includes(level) ? levels.filter((other) => other !== level) : [...levels, level])
                  }
                >
                  {level}
                </Pill>
              ))}
            </div>
          </Group>
        ) : (
          <TextField
            label={t("items.field.level")}
            hint={t("items.form.dice")}
            {...binder(draft, setDraft, "items.0")("level")}
          />
        )}
      </DetailFields>
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
    </CommandDrawer>
  );
}

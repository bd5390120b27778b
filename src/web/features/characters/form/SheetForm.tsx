import { ScrollText } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import type { CommandBody } from "../../../../contract/game/commands.ts";
import { STATS } from "../../../../rules/index.ts";
import { paths } from "../../../client/paths.ts";
import type { CharacterWithSheet } from "../../../client/people.ts";
import { useCommand, useTable } from "../../../client/table.tsx";
import { Button } from "../../../ui/Button.tsx";
import { binder } from "../../../ui/Field.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { together } from "../../../ui/problems.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useCorrection } from "../../corrections/ConfirmCorrection.tsx";
import { BLANK_SHEET } from "./blank.ts";
import { changesBetween, touchedIn, withChanges } from "./rebase.ts";
import { SheetParts } from "./SheetParts.tsx";
import { useFigureParts } from "./use-figure-parts.tsx";
import { SheetNotices, useSheetDraft, wayToNew } from "./use-sheet-draft.tsx";

interface SheetFormProps {
  readonly character?: CharacterWithSheet;
  /** From a file: the sheet to start from, and what is handed in with it. */
  readonly brought?: CommandBody<"create-character">;
}

/** Creates a character or edits one. The GM's edit of an approved one is an adjustment. */
export function SheetForm({ character, brought }: SheetFormProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const [, navigate] = useLocation();
  const base = character?.sheet ?? brought?.sheet ?? BLANK_SHEET;
  const draft = useSheetDraft(character?.id ?? (brought ? `file.${brought.sheet.name}` : "new"), base);
  const command = useCommand();
  const correction = useCorrection();

  const sheet = withChanges(base, draft.changes);
  const approved = character?.status === "approved";
  const adjusting = gm && approved;
  const full = !approved && !draft.notFull && isFull(sheet);
  const path = character ? "changes" : "sheet";
  const { busy, problems } = together(draft, adjusting ? correction : command);
  // At full, a Pool is a copy of its maximum, and so is whatever is wrong with it.
  const shown = useMemo(
    () => problems.filter(({ field }) => !(full && field?.startsWith(`${path}.pools.`))),
    [problems, full, path],
  );
  const { main, rare } = useFigureParts({
    field: binder(sheet, edit, path),
    sheet,
    full,
    onFull: approved ? undefined : (atMost) => edit(sheet, !atMost),
  });

  function edit(next: Sheet, notFull = !full): void {
    draft.keep({ changes: changesBetween(base, notFull ? next : atFull(next)), notFull });
  }

  async function create(): Promise<void> {
    const made = await draft.send((key) => command.send("create-character", { ...brought, sheet }, key));
    if (made) navigate(wayToNew(view.id, made), { replace: true });
  }

  async function save(): Promise<void> {
    if (!character) return create();
    const body = { characterId: character.id, changes: draft.changes, seen: touchedIn(base, draft.changes) };
    const done = adjusting
      ? await correction.correct("edit-character", body)
      : await draft.send((key) => command.send("edit-character", body, key));
    if (!done) return;
    if (adjusting) draft.write(null);
    navigate(paths.character(view.id, character.id), { replace: true });
  }

  const mode = adjusting ? "adjust" : character ? "edit" : "create";
  const actions = { adjust: "characters.form.review", edit: "common.save", create: "characters.form.submit" } as const;
  return (
    <Screen
      title={t(`characters.form.${mode}`, { name: base.name })}
      back={character ? paths.character(view.id, character.id) : paths.newCharacter(view.id)}
      footer={
        <Button look="primary" busy={busy} onClick={save}>
          {t(actions[mode])}
        </Button>
      }
    >
      <SheetNotices draft={draft} base={base} />
      {approved && !gm && <Notice icon={ScrollText}>{t("characters.form.logged")}</Notice>}
      <SheetParts
        sheet={sheet}
        path={path}
        parts={character ? [...main, ...rare] : rare}
        problems={shown}
        onChange={edit}
        onSubmit={save}
      >
        {!character &&
          main.map(({ title, fields }) => (
            <div key={title} className="card stack">
              {fields}
            </div>
          ))}
      </SheetParts>
    </Screen>
  );
}

function isFull({ pools, maxPools, track, recoveries }: Sheet): boolean {
  return track === "hale" && recoveries === 0 && STATS.every((stat) => Object.is(pools[stat], maxPools[stat]));
}

function atFull(sheet: Sheet): Sheet {
  return { ...sheet, pools: sheet.maxPools, track: "hale", recoveries: 0 };
}

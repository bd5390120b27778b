import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { CharacterType, Guided } from "../../../../contract/characters/growth.ts";
import { checkChoices } from "../../../../referee/sheets/growth.ts";
import { CREATION_POINTS, startingStats, totalOf } from "../../../../rules/index.ts";
import { paths } from "../../../client/paths.ts";
import type { CharacterWithSheet } from "../../../client/people.ts";
import { useCommand, useTable } from "../../../client/table.tsx";
import { useWording } from "../../../kit/entries/wording.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { binder, TextField } from "../../../ui/Field.tsx";
import { type Problem, together } from "../../../ui/problems.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { BLANK_SHEET } from "../form/blank.ts";
import { IdentityFields } from "../form/CommonFields.tsx";
import { changesBetween, touchedIn, withChanges } from "../form/rebase.ts";
import { SheetForm } from "../form/SheetForm.tsx";
import { SheetParts } from "../form/SheetParts.tsx";
import { SheetNotices, useSheetDraft, wayToNew } from "../form/use-sheet-draft.tsx";
import { NO_POINTS, PointsField } from "../growth/PointsField.tsx";
import { typeFacts, typeName } from "../sheet/type-text.ts";

const UNCHOSEN: Guided = { typeId: "", points: NO_POINTS, edge: NO_POINTS, extra: NO_POINTS };

interface GuidedFormProps {
  /** The type that it starts from. */
  readonly first: CharacterType;
  /** One that was made here and is not approved yet, with the choices that it was handed in with. */
  readonly again?: { readonly character: CharacterWithSheet; readonly choices: Omit<Guided, "typeId"> };
}

/** character.create */
export function GuidedForm({ first, again }: GuidedFormProps): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const { view } = useTable("header");
  const [, navigate] = useLocation();
  const base = again?.character.sheet ?? BLANK_SHEET;
  const draft = useSheetDraft(again?.character.id ?? "guided", base);
  const { send, ...command } = useCommand();
  const { busy, problems } = together(draft, command);
  // In place of the table's problems, until the next try.
  const [found, setFound] = useState<readonly Problem[] | null>(null);

  const { types } = view.header;
  const type = types.find(({ id }) => id === draft.guided?.typeId) ?? first;
  const guided = {
    ...UNCHOSEN,
    ...again?.choices,
    ...draft.guided,
    typeId: type.id,
    ...(type.freeEdge === 0 && { edge: NO_POINTS }),
  };
  const typed = withChanges(base, draft.changes);
  const stats = startingStats(type, guided);
  const faults = checkChoices(type, guided);

  function choose(next: Guided): void {
    draft.keep({ changes: draft.changes, notFull: false, guided: next });
    setFound([]);
  }

  async function save(): Promise<void> {
    setFound(faults.length > 0 ? faults : null);
    if (faults.length > 0) return;
    const sheet = { ...typed, ...stats, pools: stats.maxPools, type: typeName(type, t) };
    if (again) {
      const characterId = again.character.id;
      const changes = changesBetween(base, sheet);
      const body = { characterId, changes, seen: touchedIn(base, changes), guided };
      const saved = await draft.send((key) => send("edit-character", body, key));
      if (saved) navigate(paths.character(view.id, characterId), { replace: true });
      return;
    }
    const made = await draft.send((key) => send("create-character", { sheet, guided }, key));
    if (made) navigate(wayToNew(view.id, made), { replace: true });
  }

  const edit = (next: typeof typed): void =>
    draft.keep({ changes: changesBetween(base, next), notFull: false, guided });
  const path = again ? "changes" : "sheet";
  const choice = binder(guided, choose, "guided");
  const field = binder(typed, edit, path);
  const left = CREATION_POINTS - totalOf(guided.points);
  const footer = (
    <>
      <p role="status" className="soft">
        {left > 0
          ? t("characters.creator.left", { count: left })
          : t(faults.length === 0 ? "characters.creator.ready" : "characters.creator.unready")}
      </p>
      <Button look="primary" busy={busy} onClick={save}>
        {t(again ? "common.save" : "characters.form.submit")}
      </Button>
    </>
  );
  return (
    <Screen
      title={t(again ? "characters.form.edit" : "characters.form.create", { name: base.name })}
      back={again ? paths.character(view.id, again.character.id) : paths.newCharacter(view.id)}
      footer={footer}
    >
      <SheetNotices draft={draft} base={base} />
      <SheetParts sheet={typed} path={path} problems={found ?? problems} onChange={edit} onSubmit={save}>
        <div className="card stack">
          <IdentityFields field={field} />
        </div>
        <div className="card stack">
          <Choice
            eyebrow
            size="wide"
            label={t("characters.sheet.type")}
            hint={typeFacts(type, wording)}
            options={types.map((each) => ({ value: each.id, label: typeName(each, t) }))}
            {...choice("typeId")}
          />
          <PointsField
            label={t("characters.creator.choice.points")}
            budget={CREATION_POINTS}
            totals={stats.maxPools}
            {...choice("points")}
          />
          {type.freeEdge > 0 && (
            <PointsField
              label={t("characters.creator.choice.edge")}
              budget={type.freeEdge}
              totals={stats.edge}
              {...choice("edge")}
            />
          )}
        </div>
        <div className="card stack">
          <TextField
            label={t("characters.sheet.descriptor")}
            hint={t("characters.creator.descriptorHint")}
            {...field("descriptor")}
          />
          <TextField label={t("characters.sheet.focus")} hint={t("characters.creator.focusHint")} {...field("focus")} />
          <PointsField label={t("characters.creator.choice.extra")} totals={stats.maxPools} {...choice("extra")} />
          <p className="soft">{t("characters.creator.conceptHint")}</p>
        </div>
      </SheetParts>
    </Screen>
  );
}

/** Until it is approved, its player edits a sheet in the form that made it, as long as that form can show its numbers. */
export function EditCharacter({ character }: { character: CharacterWithSheet }): ReactNode {
  const { me, header, decisions } = useTable("header", "decisions").view;
  const [guided] = decisions.flatMap(({ entry }) =>
    entry.kind === "review" && entry.character.id === character.id ? [entry.guided] : [],
  );
  const type = header.types.find(({ id }) => id === guided?.type.id);
  if (!guided?.addsUp || !type || character.memberId !== me.id) return <SheetForm character={character} />;
  const { points, edge, extra } = guided;
  return <GuidedForm first={type} again={{ character, choices: { points, edge, extra } }} />;
}

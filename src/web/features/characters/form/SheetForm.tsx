import { ScrollText } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import type { CommandBody } from "../../../../contract/game/commands.ts";
import { ADVANCE_STEPS, RECOVERY_MINUTES, STATS, TRACK } from "../../../../rules/index.ts";
import { paths } from "../../../client/paths.ts";
import type { CharacterWithSheet } from "../../../client/people.ts";
import { useCommand, useTable } from "../../../client/table.tsx";
import { recoveryLength } from "../../../kit/game/clock.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { binder, Checkbox, NumberField, SelectField, TextField } from "../../../ui/Field.tsx";
import { Form, FormProblems } from "../../../ui/Form.tsx";
import { capital } from "../../../ui/format.ts";
import { Fold } from "../../../ui/List.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { type Problem, together } from "../../../ui/problems.ts";
import { Screen } from "../../../ui/Screen.tsx";
import { useCorrection } from "../../corrections/ConfirmCorrection.tsx";
import { BLANK_SHEET } from "./blank.ts";
import { IdentityFields, ListFields, type ListFieldsProps, StatFields } from "./CommonFields.tsx";
import { changesBetween, touchedIn, withChanges } from "./rebase.ts";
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
  const [outdated, setOutdated] = useState<readonly Problem[]>();

  const sheet = withChanges(base, draft.changes);
  const approved = character?.status === "approved";
  const adjusting = gm && approved;
  const full = !approved && !draft.notFull && isFull(sheet);
  const path = character ? "changes" : "sheet";
  const { busy, problems } = together(draft, adjusting ? correction : command);
  const shown = useMemo(() => {
    if (problems === outdated) return [];
    // At full, a Pool is a copy of its maximum, and so is whatever is wrong with it.
    return problems.filter(({ field }) => !(full && field?.startsWith(`${path}.pools.`)));
  }, [problems, outdated, full, path]);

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
      <Form problems={shown} onSubmit={save}>
        <SheetFields sheet={sheet} path={path} full={full} onChange={edit} onShift={() => setOutdated(problems)}>
          {!approved && (
            <Checkbox
              name="notFull"
              label={t("characters.form.notFull")}
              value={!full}
              onChange={(notFull) => edit(sheet, notFull)}
            />
          )}
        </SheetFields>
        <FormProblems />
      </Form>
    </Screen>
  );
}

function isFull({ pools, maxPools, track, recoveries }: Sheet): boolean {
  return track === "hale" && recoveries === 0 && STATS.every((stat) => Object.is(pools[stat], maxPools[stat]));
}

function atFull(sheet: Sheet): Sheet {
  return { ...sheet, pools: sheet.maxPools, track: "hale", recoveries: 0 };
}

interface SheetFieldsProps extends ListFieldsProps {
  /** Asks one number a Pool. */
  readonly full: boolean;
  /** Goes under the Pools' maximums. */
  readonly children: ReactNode;
}

function SheetFields({ sheet, path, full, onChange, onShift, children }: SheetFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(sheet, onChange, path);
  const advance = binder(sheet.advances, field("advances").onChange, `${path}.advances`);
  return (
    <>
      <IdentityFields field={field} />
      <div className="card stack">
        <div>
          <StatFields
            label={t(full ? "characters.form.pools" : "characters.form.maxPools")}
            each={full ? "poolOf" : "maxOf"}
            {...field("maxPools")}
          />
          {children}
        </div>
        {!full && (
          <>
            <StatFields label={t("characters.form.currentPools")} each="currentOf" {...field("pools")} />
            <Choice
              label={t("characters.sheet.track")}
              size="wide"
              options={TRACK.map((value) => ({ value, label: t(`words.track.${value}`) }))}
              {...field("track")}
            />
            <SelectField
              label={t("characters.sheet.recoveries")}
              options={RECOVERY_MINUTES.map((_, used) => ({
                value: used,
                label: t("characters.form.recoveries", { used, next: recoveryLength(used, t) }),
              }))}
              {...field("recoveries")}
            />
          </>
        )}
        <StatFields label={t("words.edge")} each="edgeOf" {...field("edge")} />
      </div>
      <div className="card columns">
        <NumberField label={t("characters.sheet.tier")} {...field("tier")} />
        <NumberField label={t("words.effort")} {...field("effort")} />
        <NumberField label={t("words.xp")} {...field("xp")} />
      </div>
      <ListFields sheet={sheet} path={path} onChange={onChange} onShift={onShift}>
        <Fold label={t("characters.form.concept")}>
          <TextField label={t("characters.sheet.descriptor")} {...field("descriptor")} />
          <TextField label={t("characters.sheet.type")} {...field("type")} />
          <TextField label={t("characters.sheet.focus")} {...field("focus")} />
        </Fold>
        <Fold label={t("characters.form.progress")}>
          <Group name={`${path}.advances`} label={t("characters.sheet.advances")}>
            {ADVANCE_STEPS.map((step) => (
              <Checkbox key={step} label={capital(t(`characters.growth.step.${step}`))} {...advance(step)} />
            ))}
          </Group>
          <NumberField label={t("characters.sheet.cypherLimit")} {...field("cypherLimit")} />
        </Fold>
      </ListFields>
    </>
  );
}

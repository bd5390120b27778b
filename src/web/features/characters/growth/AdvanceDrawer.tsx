import { LibraryBig, TrendingUp } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import type { Step } from "../../../../contract/characters/growth.ts";
import type { EntryOf } from "../../../../contract/library/entry.ts";
import { planStep } from "../../../../referee/sheets/growth.ts";
import {
  ADVANCE,
  ADVANCE_STEPS,
  type AdvanceStep,
  afterStep,
  perStat,
  type Stat,
  stepsBought,
  stepsOpen,
} from "../../../../rules/index.ts";
import type { CharacterWithSheet } from "../../../client/people.ts";
import { useGame } from "../../../client/table.tsx";
import { EffectLines } from "../../../kit/effects/EffectLines.tsx";
import { useWording } from "../../../kit/entries/wording.ts";
import { abilityEffects } from "../../../kit/fields/entries.ts";
import { lineOf } from "../../../kit/fields/lines.ts";
import { ActingDrawer } from "../../../kit/forms/acting.tsx";
import { StatChoice } from "../../../kit/forms/choices.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { DrawerButton } from "../../../ui/Drawer.tsx";
import { binder, TextArea, TextField } from "../../../ui/Field.tsx";
import { capital } from "../../../ui/format.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { NO_POINTS, PointsField } from "./PointsField.tsx";

const LibraryPicker = lazy(
  async () => (await import("../../../kit/library/LibraryPicker.tsx")).LibraryPicker<"skill" | "ability">,
  ["library"],
);

/** character.advance: one step. */
export function AdvanceDrawer({
  character,
  onClose,
}: {
  character: CharacterWithSheet;
  onClose: () => void;
}): ReactNode {
  const wording = useWording();
  const { t, list } = wording;
  const sheet = useGame(({ view }) => view.characters.find(({ id }) => id === character.id)?.sheet ?? character.sheet);
  const skillsId = useId();
  const open = stepsOpen(sheet);
  const [typed, setTyped] = useState({
    kind: (open[0] ?? "pools") as AdvanceStep,
    points: NO_POINTS,
    stat: "might" as Stat,
    name: "",
    text: "",
  });
  const [ability, setAbility] = useState<EntryOf<"ability">["details"]>();
  const field = binder(typed, setTyped, "step");
  const { kind, points } = typed;
  // The table reads only the fields of its kind.
  const step: Step = { ...typed, ...(ability && { ability }) };
  const plan = planStep(sheet, step);
  const bought = stepsBought(sheet).map((each) => t(`characters.growth.step.${each}`));
  const { tier } = afterStep(sheet, kind);

  function take([entry]: readonly EntryOf<"skill" | "ability">[]): void {
    if (!entry) return;
    setTyped({ ...typed, name: entry.details.name, text: entry.kind === "ability" ? entry.details.text : "" });
    setAbility(entry.kind === "ability" ? entry.details : undefined);
  }

  return (
    <ActingDrawer
      character={character}
      title={t("characters.growth.advance")}
      subtitle={t("characters.growth.price", { xp: ADVANCE.xp, name: character.name, left: sheet.xp })}
      action={t("characters.growth.buy", { xp: ADVANCE.xp })}
      icon={TrendingUp}
      disabled={sheet.xp < ADVANCE.xp}
      check={() => ("code" in plan ? [plan] : [])}
      onSend={(send) => send("advance", { characterId: character.id, step })}
      onClose={onClose}
    >
      <Choice
        size="wide"
        label={t("characters.growth.which")}
        hint={bought.length > 0 ? t("characters.growth.bought", { steps: list(bought) }) : undefined}
        options={ADVANCE_STEPS.map((each) => ({
          value: each,
          label: capital(t(`characters.growth.step.${each}`)),
          disabled: !open.includes(each),
        }))}
        {...field("kind")}
      />
      {kind === "pools" && (
        <PointsField
          label={t("characters.creator.choice.points")}
          budget={ADVANCE.poolPoints}
          totals={perStat((stat) => sheet.maxPools[stat] + points[stat])}
          {...field("points")}
        />
      )}
      {kind === "edge" && <StatChoice label={t("words.edge")} {...field("stat")} />}
      {kind === "effort" && !("code" in plan) && (
        <p>{t("characters.growth.effort", { from: sheet.effort, to: plan.effort ?? sheet.effort })}</p>
      )}
      {(kind === "skill" || kind === "other") && (
        <DrawerButton
          icon={LibraryBig}
          opens={(close) => (
            <LibraryPicker kinds={[kind === "skill" ? kind : "ability"]} onTake={take} onClose={close} />
          )}
        >
          {t("characters.library.choose")}
        </DrawerButton>
      )}
      {kind === "skill" && (
        <>
          <TextField
            label={t("characters.growth.skill")}
            hint={t("characters.growth.skillHint")}
            list={skillsId}
            {...field("name")}
          />
          <datalist id={skillsId}>
            {sheet.skills.map(({ name, level }) => level !== "specialized" && <option key={name} value={name} />)}
          </datalist>
        </>
      )}
      {kind === "other" && (
        <>
          <TextField
            label={t("characters.growth.benefit.name")}
            hint={t("characters.growth.swap")}
            {...field("name")}
          />
          <TextArea label={t("characters.item.text")} {...field("text")} />
          {ability && (
            <>
              <p className="soft">{lineOf("abilities", ability, wording).facts}</p>
              <EffectLines effects={abilityEffects(ability)} known={{ tier }} />
            </>
          )}
        </>
      )}
      {tier > sheet.tier && <Notice icon={TrendingUp}>{t("characters.growth.reaches", { tier })}</Notice>}
    </ActingDrawer>
  );
}

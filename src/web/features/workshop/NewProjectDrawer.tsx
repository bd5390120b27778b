import { Hammer, Send } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import { likeliestFirst, scenesOpenTo } from "../../../referee/options/scenes.ts";
import { fieldOf, usualTerms } from "../../../referee/rolls/project.ts";
import { CRAFT_FIELDS, WORKS } from "../../../rules/index.ts";
import { type CharacterWithSheet, playable } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { CharacterChoice } from "../../kit/forms/choices.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { binder, Checkbox, SelectField, TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/List.tsx";
import { ApprovalFields, isRatable, useApproval } from "./ApprovalFields.tsx";
import { SceneSelect, ThingDetails, ThingFields } from "./fields.tsx";
import { BLANK_GOAL, goalOf, type TypedGoal, workable } from "./goal.ts";
import { NeedsPreview } from "./needs.tsx";

/** A player proposes a project. The GM's is approved from the start. */
export function NewProjectDrawer({ first, onClose }: { first: CharacterWithSheet; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("scenes", "characters");
  const [chosenId, setChosenId] = useState(first.id);
  const [sceneId, setSceneId] = useState("");
  const [audience, setAudience] = useState<Audience>("everyone");
  const [typed, setTyped] = useState({ ...BLANK_GOAL, itemId: workable(first.items, "tinker")[0]?.id ?? null });

  const characters = playable(view);
  const character = characters.find(({ id }) => id === chosenId) ?? first;
  const characterId = character.id;
  const scenes = likeliestFirst(scenesOpenTo(view.scenes, characterId));
  const scene = scenes.find(({ id }) => id === sceneId) ?? scenes[0];
  const goal = goalOf(typed, character.items);
  const approval = useApproval(goal);
  const project = { characterId, goal, attempts: 0 };
  const body = { sceneId: scene?.id ?? "", audience, characterId, goal };
  return (
    <CommandDrawer
      title={t("workshop.new")}
      subtitle={t(gm ? "workshop.setUpAbout" : "workshop.proposeAbout")}
      action={t(gm ? "workshop.setUp" : "workshop.propose")}
      icon={gm ? Hammer : Send}
      disabled={!scene}
      check={() => (gm ? approval.check() : [])}
      onSend={(send) => (gm ? send("set-up-project", { ...body, ...approval.body }) : send("propose-project", body))}
      onClose={onClose}
    >
      {(gm || characters.length > 1) && (
        <CharacterChoice label={t("workshop.who")} characters={characters} value={characterId} onChange={setChosenId} />
      )}
      <GoalFields character={character} value={typed} onChange={setTyped} />
      {gm && <ApprovalFields project={project} approval={approval} />}
      {!gm && isRatable(goal) && <NeedsPreview project={project} terms={usualTerms(goal)} />}
      {scene ? (
        <SceneSelect scenes={scenes} value={scene.id} onChange={setSceneId} />
      ) : (
        <p role="status">{t("workshop.noScene", { name: character.name })}</p>
      )}
      <div>
        <Fold label={t("common.moreOptions")}>
          <GoalOptions value={typed} onChange={setTyped} />
        </Fold>
        {scene && <AudienceFold scene={scene} value={audience} onChange={setAudience} except={characterId} />}
      </div>
    </CommandDrawer>
  );
}

interface GoalProps {
  readonly character: CharacterWithSheet;
  readonly value: TypedGoal;
  readonly onChange: (goal: TypedGoal) => void;
}

function GoalFields({ character: { items, sheet }, value, onChange }: GoalProps): ReactNode {
  const { t } = useTranslation();
  const bind = binder(value, onChange, "goal");
  const { work, itemId } = goalOf(value, items);
  const carried = workable(items, work).map(({ id, depleted, thing: { name } }) => ({
    value: id,
    label: depleted ? t("workshop.goal.broken", { name }) : name,
  }));
  // craft.skill: the fields that the character knows come first.
  const fields = CRAFT_FIELDS.map((field) => {
    const skill = sheet.skills.find(({ name }) => fieldOf(name) === field);
    const label = t(`workshop.field.${field}`);
    return { value: field, label: skill ? `${label} · ${t(`words.skill.${skill.level}`)}` : label, skill };
  }).toSorted((a, b) => Number(!a.skill) - Number(!b.skill));
  return (
    <>
      <Choice
        {...bind("work")}
        label={t("workshop.goal.work")}
        options={WORKS.map((each) => ({ value: each, label: t(`workshop.work.${each}`) }))}
      />
      {work !== "make" && carried.length > 0 && (
        <SelectField
          {...bind("itemId")}
          value={itemId}
          label={t("workshop.goal.item")}
          options={[...carried, { value: null, label: t("workshop.goal.notCarried") }]}
        />
      )}
      {itemId === null && <ThingFields bind={binder(value.thing, bind("thing").onChange, "goal.thing")} />}
      {work === "tinker" && <TextField {...bind("aim")} label={t("workshop.goal.aim")} />}
      <SelectField
        {...bind("field")}
        label={t("workshop.goal.field")}
        none={t("workshop.goal.noField")}
        options={fields}
      />
    </>
  );
}

/** What few projects need. */
function GoalOptions({ value, onChange }: Omit<GoalProps, "character">): ReactNode {
  const { t } = useTranslation();
  const bind = binder(value, onChange, "goal");
  return (
    <>
      {value.work === "make" && (
        <>
          <ThingDetails bind={binder(value.thing, bind("thing").onChange, "goal.thing")} />
          <Checkbox
            {...bind("exceptional")}
            label={t("workshop.goal.exceptional")}
            hint={t("workshop.goal.exceptionalHint")}
          />
        </>
      )}
      <Checkbox {...bind("art")} label={t("workshop.goal.art")} hint={t("workshop.goal.artHint")} />
      {value.work !== "tinker" && <TextField {...bind("aim")} label={t("workshop.goal.remark")} />}
    </>
  );
}

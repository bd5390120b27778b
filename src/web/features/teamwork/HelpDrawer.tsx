import { HandHelping } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { fightOf } from "../../../referee/fights/combatants.ts";
import { alliesOf } from "../../../referee/options/scenes.ts";
import { skillsNamedIn } from "../../../referee/rolls/skills.ts";
import { holdsIn } from "../../../referee/rolls/teamwork.ts";
import { combinedSkill, isSkilled } from "../../../rules/index.ts";
import { nameOf } from "../../client/people.ts";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { heldTask, holdText } from "../../kit/rolls/hold-text.ts";
import { Pills } from "../../kit/rolls/Pills.tsx";
import { Choice, Group } from "../../ui/Choice.tsx";
import { byName, TextField } from "../../ui/Field.tsx";

const SKILLS_SHOWN = 3;

/** team.help, for the task that it names or the one that they hold. */
export function HelpDrawer({ held: asking, ...acting }: Acting & { held?: EntryOf<"held"> }): ReactNode {
  const { t } = useTranslation();
  const { roller, turn, settled } = useAction(acting);
  const { view, character } = roller;
  const allies = alliesOf(character.id, view.characters, acting.scene, "everyone");
  const holds = holdsIn(roller);
  const first = (asking ?? holds.find((held) => held.for === "help"))?.characterId;
  const [allyId, setAllyId] = useState(first ?? (allies.length === 1 ? allies[0]?.id : undefined));
  const [typed, setTyped] = useState<string | null>(null);
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());

  const held = holds.find(({ characterId }) => characterId === allyId);
  const task = typed ?? (held ? heldTask(held, t) : "");
  const offered = view.decisions.flatMap(({ entry, characterIds }) =>
    entry.kind === "offer" && entry.sceneId === acting.scene.id && characterIds.includes(allyId ?? "")
      ? [entry.terms.title]
      : [],
  );
  const fighting = fightOf(view, acting.scene.id, allyId ?? "") !== undefined;
  const likely = [...new Set([...offered, ...(fighting ? [t("decisions.team.task.attack")] : [])])];
  const named = skillsNamedIn(character.sheet, task);
  const claimed = character.sheet.skills.filter(({ name }) => ticks.get(name) ?? named.includes(name));
  const level = combinedSkill(claimed.map((skill) => skill.level));
  const skills = claimed.map(({ name }) => name);
  return (
    <ActingDrawer
      title={t("forms.act.help.title")}
      subtitle={t("forms.act.help.detail")}
      character={character}
      action={allyId ? t("teamwork.help.action", { name: nameOf(view, allyId) }) : t("teamwork.help.choose")}
      icon={HandHelping}
      disabled={!allyId}
      settled={settled || (asking !== undefined && !holds.some(({ id }) => id === asking.id))}
      onSend={async (send) => (allyId ? send("help", { ...turn, allyId, task, skills }) : null)}
      onClose={acting.onClose}
    >
      <Choice
        name="allyId"
        label={t("teamwork.help.whom")}
        hint={held && holdText(view, held, t)}
        options={byName(allies)}
        value={allyId}
        onChange={setAllyId}
      />
      <TextField
        name="task"
        label={t("teamwork.help.task")}
        hint={held ? undefined : t("teamwork.help.taskHint")}
        value={task}
        onChange={setTyped}
      />
      {!held && likely.length > 0 && (
        <Pills
          items={likely.map((text) => ({ key: text, text, pressed: text === task, onClick: () => setTyped(text) }))}
        />
      )}
      {character.sheet.skills.length > 0 && (
        <Group name="skills" label={t("teamwork.help.skills")}>
          <Pills
            items={character.sheet.skills.map((skill, index) => ({
              key: skill.name,
              text: `${skill.name}, ${t(`words.skill.${skill.level}`)}`,
              pressed: claimed.includes(skill),
              rare: index >= SKILLS_SHOWN,
              onClick: () => setTicks(new Map(ticks).set(skill.name, !claimed.includes(skill))),
            }))}
          />
        </Group>
      )}
      <p className="soft">
        {t(
          level === "inability"
            ? "refusals.cannot-help"
            : isSkilled(level)
              ? "teamwork.help.skilled"
              : "teamwork.help.plain",
        )}
      </p>
    </ActingDrawer>
  );
}

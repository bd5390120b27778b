import type { Purpose } from "../../../../contract/fights/cards.ts";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import type { TellRoll } from "../../../kit/entries/kinds.ts";
import { when } from "../../../kit/entries/Steps.tsx";
import type { Told } from "../../../kit/entries/ToldCard.tsx";
import { publicName, type Wording, weaponName } from "../../../kit/entries/wording.ts";
import { deathText, woundSteps, woundText } from "../../../kit/entries/wound.ts";
import { dodges, harmText, initiatives, resistances } from "./briefs.ts";

type Task = EntryOf<"task">;

function namesOf({ characterId, terms }: Task, { name }: Wording): { name: string; npc: string } {
  return { name: name(characterId), npc: terms.npc?.name ?? "" };
}

export const tellInitiative: TellRoll<"initiative"> = (task, _, wording, result) => ({
  headline: wording.t(`chronicle.initiative.${result}`, namesOf(task, wording)),
  quiet: "fight.initiative",
  brief: { together: initiatives },
});

export const tellSteppingIn: TellRoll<"intercept" | "draw"> = (task, { kind }, wording, result) => {
  const { t } = wording;
  const text = t(`chronicle.${kind}.${result === "success" ? "rule" : "tried"}`);
  const rule = kind === "draw" ? "team.draw" : "fight.intercept";
  return {
    headline: t(`chronicle.${kind}.${result}`, namesOf(task, wording)),
    details: [t(`words.stat.${task.terms.stat}`)],
    steps: [{ rule, text }],
  };
};

export const tellChase: TellRoll<"chase"> = (task, purpose, wording, result) => {
  const { t } = wording;
  return {
    headline: t(`chronicle.${purpose.goal}.${result}`, namesOf(task, wording)),
    details: [t(`words.stat.${task.terms.stat}`)],
    steps: [{ rule: "fight.chase", text: t("chronicle.chase") }],
  };
};

export const tellContest: TellRoll<"contest"> = (task, purpose, wording) => {
  const { t } = wording;
  return {
    headline: t("chronicle.contest.headline", { ...namesOf(task, wording), target: purpose.target.name }),
    details: [
      task.use ? publicName(task.use.item, t) : weaponName(task.terms.title, wording),
      t(`words.stat.${task.terms.stat}`),
    ],
    steps: [{ rule: "fight.ability", text: t("chronicle.contest.total", { total: purpose.total }) }],
  };
};

export function tellDefence(
  { characterId, terms }: Task,
  { attacker, wound, special }: Extract<Purpose, { kind: "defence" }>,
  wording: Wording,
  result: "success" | "failure",
): Told {
  const { t } = wording;
  const name = wording.name(characterId);
  const struck = wound !== null && result === "failure";
  const damage = wound && woundText(wound, wording);
  return {
    headline: struck
      ? t("chronicle.hit.defence", { name, npc: attacker.name })
      : t(`chronicle.defence.${terms.stat === "speed" ? "dodge" : "resist"}.${result}`, { name }),
    details: [t("chronicle.defence.stat", { stat: t(`words.stat.${terms.stat}`) }), !struck && attacker.name, damage],
    brief: { harm: harmText(wound ? [wound] : [], wording), together: terms.stat === "speed" ? dodges : resistances },
    words: [special, deathText(wound, name, wording)].filter(Boolean).join("\n"),
    steps: [
      ...when(special !== null, { rule: "defence.special", text: t("chronicle.defence.special") }),
      ...when(wound !== null && !struck, { rule: "fight.area", text: t("chronicle.attack.minimum") }),
      ...(wound ? woundSteps(wound, wording) : []),
    ],
  };
}

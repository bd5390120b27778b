import type { Purpose } from "../../../../contract/fights/cards.ts";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import { succeeded } from "../../../../rules/index.ts";
import { when } from "../../../kit/entries/Steps.tsx";
import type { Told } from "../../../kit/entries/ToldCard.tsx";
import { publicName, type Wording } from "../../../kit/entries/wording.ts";
import { deathText, woundSteps, woundText } from "../../../kit/entries/wound.ts";
import { tellAttempt } from "../../workshop/tell-attempt.ts";
import { tellAttack, weaponName } from "./attack.ts";

type Task = EntryOf<"task">;

/** What a roll was for and what came of it, apart from its working. Null for a plain task. */
export function tellRoll(task: Task, wording: Wording): Told | null {
  const { t } = wording;
  const { purpose, terms } = task;
  const result = task.outcome !== null && succeeded(task.outcome) ? "success" : "failure";
  const names = { name: wording.name(task.characterId), npc: terms.npc?.name ?? "" };
  const stat = t(`words.stat.${terms.stat}`);
  switch (purpose.kind) {
    case "task":
      return null;
    case "attack":
      return tellAttack(task, purpose, wording);
    case "defence":
      return tellDefence(task, purpose, result, wording);
    case "initiative":
      return { headline: t(`chronicle.initiative.${result}`, names), quiet: "fight.initiative" };
    case "intercept":
    case "draw": {
      const { kind } = purpose;
      const text = t(`chronicle.${kind}.${result === "success" ? "rule" : "tried"}`);
      const rule = kind === "draw" ? "team.draw" : "fight.intercept";
      return { headline: t(`chronicle.${kind}.${result}`, names), details: [stat], steps: [{ rule, text }] };
    }
    case "chase":
      return {
        headline: t(`chronicle.${purpose.goal}.${result}`, names),
        details: [stat],
        steps: [{ rule: "fight.chase", text: t("chronicle.chase") }],
      };
    case "first-aid": {
      const { patient, points, restored } = purpose;
      const amount = (count: number): string =>
        t("cards.points", { points: count, stat: t(`words.stat.${purpose.stat}`) });
      const whose = patient.id === task.characterId ? "firstAid.own" : "firstAid";
      return {
        headline: t(`chronicle.${whose}.${result}`, { ...names, patient: patient.name }),
        details: [
          result === "success" &&
            restored !== null &&
            t("cards.regains", { name: patient.name, points: amount(restored) }),
        ],
        steps: [{ rule: "damage.first-aid", text: t("chronicle.firstAid.rule", { points: amount(points) }) }],
      };
    }
    case "craft":
      return tellAttempt(task, purpose, result, wording);
    case "contest":
      return {
        headline: t("chronicle.contest.headline", { ...names, target: purpose.target.name }),
        details: [task.use ? publicName(task.use.item, t) : weaponName(terms.title, wording), stat],
        steps: [{ rule: "fight.ability", text: t("chronicle.contest.total", { total: purpose.total }) }],
      };
  }
}

function tellDefence(
  { characterId, terms }: Task,
  { attacker, wound, special }: Extract<Purpose, { kind: "defence" }>,
  result: "success" | "failure",
  wording: Wording,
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
    words: [special, deathText(wound, name, wording)].filter(Boolean).join("\n"),
    steps: [
      ...when(special !== null, { rule: "defence.special", text: t("chronicle.defence.special") }),
      ...when(wound !== null && !struck, { rule: "fight.area", text: t("chronicle.attack.minimum") }),
      ...(wound ? woundSteps(wound, wording) : []),
    ],
  };
}

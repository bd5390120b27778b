import type { TEAMWORK_CARDS } from "../../contract/teamwork/cards.ts";
import type { TEAMWORK_COMMANDS } from "../../contract/teamwork/commands.ts";
import { fromCondition } from "../../referee/effects/shorthand.ts";
import { findNamed, skillsNamedIn } from "../../referee/rolls/skills.ts";
import { combinedSkill } from "../../rules/index.ts";
import { effectsOn, endEffects, startEffect } from "../ledger/effects.ts";
import { fightIn } from "../model/combatants.ts";
import { decisionsOf, decisionsOn, excuse, ownDecision } from "../model/decisions.ts";
import type { Feature } from "../model/feature.ts";
import { checkLiving, placeAs } from "../model/lookup.ts";
import type { HeldEffect } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { canSee } from "../model/viewer.ts";
import { manoeuvreCard, takeAction } from "../rolls/action.ts";
import { hasItsHelpers, lapse, release } from "../rolls/hold.ts";
import { pick } from "../view/entry.ts";
import { drawAttack, interposeFor } from "./protect.ts";

export const TEAMWORK: Feature<typeof TEAMWORK_COMMANDS, typeof TEAMWORK_CARDS> = {
  handlers: {
    "draw-attack": drawAttack,
    interpose: interposeFor,
    /** team.help. Given first or asked for first, it takes one visit from each. */
    help(tx, actor, body) {
      const { sceneId, characterId, allyId } = body;
      const open = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
      if (refused(open)) return open;
      const stranger =
        allyId === characterId
          ? ({ code: "invalid-input", field: "allyId" } as const)
          : checkLiving(tx, actor, [allyId], "allyId", sceneId);
      if (stranger) return stranger;

      const held = decisionsOf(tx.state, allyId, "held")
        .map(({ entryId }) => tx.card(entryId, "held"))
        .find((card) => card.sceneId === sceneId && canSee(tx.state, actor, card));
      if (held && held.for !== "help") return { code: "second-teamwork", field: "allyId" };

      const sheet = tx.sheet(characterId);
      const missing = body.skills.find((name) => !findNamed(sheet.skills, name));
      if (missing !== undefined) return { code: "not-on-sheet", field: "skills", params: { name: missing } };
      // An inability that the task names counts whether or not it is owned up to.
      const named = skillsNamedIn(sheet, `${body.task} ${held?.title ?? ""}`);
      const skills = sheet.skills.filter(
        (skill) =>
          body.skills.some((name) => findNamed([skill], name)) ||
          (skill.level === "inability" && named.includes(skill.name)),
      );
      const skill = combinedSkill(skills.map(({ level }) => level));
      if (skill === "inability") return { code: "cannot-help", field: "skills" };

      return takeAction(tx, body, (spent) => {
        const place = held ?? open;
        const helper = { id: characterId, name: sheet.name, skill };
        const turns = fightIn(tx.state, allyId, sceneId) ? 1 : null;
        const helped = fromCondition("helped", { turns, note: body.task, helper });
        const isMine = ({ effect }: HeldEffect): boolean =>
          effect.kind === "condition" && effect.helper?.id === characterId;
        const applied = [...spent, ...endEffects(tx, allyId, isMine), ...startEffect(tx, place, allyId, helped)];
        const ally = { id: allyId, name: tx.sheet(allyId).name };
        const card = manoeuvreCard(tx, place, characterId, { kind: "help", ally, task: body.task, skill }, applied);
        if (!held) return card.id;
        for (const asked of decisionsOn(tx.state, held.id, "join")) excuse(tx, asked, characterId);
        const given = effectsOn(tx, allyId).filter(isMine);
        const answered = tx.write({ ...held, helpIds: [...held.helpIds, ...given.map(({ id }) => id)] });
        if (hasItsHelpers(tx, answered)) release(tx, answered);
        return card.id;
      });
    },
    "release-hold"(tx, actor, { decisionId }) {
      const decision = ownDecision(tx, actor, decisionId, "held");
      return refused(decision) ? decision : release(tx, tx.card(decision.entryId, "held"), true);
    },
    "decline-join"(tx, actor, { decisionId, characterId }) {
      const decision = ownDecision(tx, actor, decisionId, "join", characterId);
      if (refused(decision)) return decision;
      excuse(tx, decision, characterId);
      return null;
    },
  },
  cards: {
    held: {
      view: (card) => ({
        ...pick(card, "kind", "characterId", "for", "title", "stat", "npc", "ranged", "helpers", "reroll", "status"),
        ...(card.task.roll.kind === "craft" && { projectId: card.task.roll.project.id }),
      }),
      words: ({ title, npc }) => [title, npc?.name],
      title: ({ title }) => title,
      withdraw: lapse,
    },
  },
};

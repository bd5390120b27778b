import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import type { TEAMWORK_CARDS } from "../../contract/teamwork/cards.ts";
import type { TEAMWORK_COMMANDS } from "../../contract/teamwork/commands.ts";
import { conditionOf } from "../../referee/effects/running.ts";
import { actionOf } from "../../referee/options/action.ts";
import { drawRefusal, interposeRefusal, isNearby, type Threat } from "../../referee/options/protection.ts";
import { findNamed, skillsNamedIn } from "../../referee/rolls/skills.ts";
import { combinedSkill, EXTRA_DAMAGE } from "../../rules/index.ts";
import { land } from "../fights/strike.ts";
import { retarget } from "../ledger/aim.ts";
import { changeCombatant } from "../ledger/apply.ts";
import { countAction, endEffects } from "../ledger/effects.ts";
import type { StrikeCard } from "../model/cards.ts";
import { combatantOf, fightIn, participant } from "../model/combatants.ts";
import { answering, excuse, ownDecision, visibleDecision } from "../model/decisions.ts";
import type { Feature } from "../model/feature.ts";
import { checkLiving, placeAs } from "../model/lookup.ts";
import type { Task } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { afterKeeping, attempt, manoeuvreCard, spendAction, takeAction } from "../rolls/action.ts";
import { carryOut } from "../rolls/carry-out.ts";
import { commitFor } from "../rolls/commit.ts";
import { lapse, release } from "../rolls/hold.ts";
import { pick } from "../view/entry.ts";
import { giveHelp, holdAwaitingHelp } from "./help.ts";

export const TEAMWORK: Feature<typeof TEAMWORK_COMMANDS, typeof TEAMWORK_CARDS> = {
  handlers: {
    "draw-attack"(tx, actor, body) {
      const strike = strikeFor(tx, actor, body);
      return refused(strike) ? strike : draw(tx, strike, body.characterId, body.commitment);
    },
    interpose(tx, actor, body) {
      const strike = strikeFor(tx, actor, body);
      return refused(strike)
        ? strike
        : afterKeeping(tx, body.characterId, () => interpose(tx, tx.card(strike.id, "strike"), body.characterId));
    },
    /** team.help. It may be given before the ally's roll, or in answer to a roll that the ally is holding. */
    help(tx, actor, body) {
      const { sceneId, characterId, allyId } = body;
      const open = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
      if (refused(open)) return open;
      const stranger =
        allyId === characterId
          ? ({ code: "invalid-input", field: "allyId" } as const)
          : checkLiving(tx, actor, [allyId], "allyId", sceneId);
      if (stranger) return stranger;

      const held = holdAwaitingHelp(tx, actor, allyId, sceneId);
      if (refused(held)) return held;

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
        const ally = { id: allyId, name: tx.sheet(allyId).name };
        return giveHelp(tx, place, { helper, allyId, task: body.task, held }, (given) =>
          manoeuvreCard(tx, place, characterId, { kind: "help", ally, task: body.task, skill }, [...spent, ...given]),
        );
      });
    },
    "release-hold": answering("held", (tx, decision) => release(tx, tx.card(decision.entryId, "held"), true)),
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

function threatOf(tx: Transaction, strike: StrikeCard): Threat {
  const foe = combatantOf(tx.state, strike.attacker.id);
  return { strike, ally: participant(tx, strike.characterId, strike.sceneId), foe };
}

function strikeFor(
  tx: Transaction,
  actor: Viewer,
  { decisionId, characterId }: { decisionId: string; characterId: string },
): StrikeCard | Refusal {
  const decision = visibleDecision(tx, actor, decisionId, "defence");
  if (refused(decision)) return decision;
  const strike = tx.card(decision.entryId, "strike");
  const place = placeAs(tx, actor, { sceneId: strike.sceneId, audience: "everyone" }, characterId);
  return refused(place) ? place : strike;
}

/** team.draw. With no commitment, a standing order does it, and a refusal then comes before any change. */
export function draw(
  tx: Transaction,
  strike: StrikeCard,
  characterId: string,
  commitment: Commitment | null,
): string | Refusal {
  const unable = drawRefusal(participant(tx, characterId, strike.sceneId), threatOf(tx, strike));
  if (unable) return unable;
  const tried = { ...strike, drawers: [...strike.drawers, characterId] };
  const cancelled = strike.drawnFromId !== null;
  if (strike.determined && !cancelled) return rollToDraw(tx, tried, characterId, commitment);

  const allyId = strike.drawnFromId ?? strike.characterId;
  const ally = { id: allyId, name: tx.sheet(allyId).name };
  const drawn = { kind: "draw", attacker: strike.attacker, ally, cancelled } as const;
  return manoeuvreCard(tx, strike, characterId, drawn, retarget(tx, tried, characterId)).id;
}

function rollToDraw(
  tx: Transaction,
  tried: StrikeCard,
  characterId: string,
  commitment: Commitment | null,
): string | Refusal {
  const task: Task = { place: tried, characterId, roll: { kind: "draw", entryId: tried.id, npcId: tried.attacker.id } };
  if (commitment) {
    tx.write(tried);
    return attempt(tx, task, { commitment }, { takesAction: false });
  }
  const prepared = commitFor(tx, task);
  if (refused(prepared)) return prepared;
  tx.write(tried);
  return carryOut(tx, prepared).id;
}

/** team.interpose. It refuses before it changes anything. */
export function interpose(tx: Transaction, strike: StrikeCard, characterId: string): string | Refusal {
  const who = participant(tx, characterId, strike.sceneId);
  const threat = threatOf(tx, strike);
  const unable = interposeRefusal(who, threat);
  if (unable) return unable;
  const fight = fightIn(tx.state, characterId, strike.sceneId);
  const action = actionOf(who);
  const applied = [
    ...(action ? [...spendAction(tx, action), ...countAction(tx, characterId, strike.sceneId)] : []),
    ...endEffects(tx, characterId, (held) => conditionOf(held) === "unbound" && !isNearby(who, threat)),
    ...(fight ? changeCombatant(tx, characterId, { interposedIn: fight.windowId }) : []),
  ];
  return land(tx, strike, {
    characterId,
    cause: "interposed",
    savedId: strike.characterId,
    extra: EXTRA_DAMAGE.interposing,
    applied,
  });
}

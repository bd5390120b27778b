import type { FIGHT_CARDS } from "../../contract/fights/cards.ts";
import type { FIGHT_COMMANDS } from "../../contract/fights/commands.ts";
import { askDefence } from "../ledger/aim.ts";
import { retellWound } from "../ledger/harm.ts";
import { ask, close } from "../model/decisions.ts";
import type { Feature } from "../model/feature.ts";
import { endWait } from "../rolls/action.ts";
import { narrated } from "../story/posts.ts";
import { namesIn, pick, termsWords, viewTerms } from "../view/entry.ts";
import { defendAll } from "./defend-all.ts";
import { removeEncounter, saveEncounter } from "./encounters.ts";
import { fireWait, manoeuvre } from "./manoeuvres.ts";
import { answerAttackEffect, attack, chase, defend, intercept, rollInitiative } from "./rolls.ts";
import { setSide } from "./roster.ts";
import { addFoes, dealHarm, endFight, grant, npcAct, npcTurn, ruleLethal, setDistance, startFight } from "./rounds.ts";
import { closeWindow, extendWindow } from "./window.ts";

export const FIGHTS: Feature<typeof FIGHT_COMMANDS, typeof FIGHT_CARDS> = {
  handlers: {
    "save-encounter": saveEncounter,
    "remove-encounter": (tx, _actor, { encounterId }) => removeEncounter(tx, encounterId),
    "start-fight": startFight,
    "add-foes": addFoes,
    "npc-turn": npcTurn,
    "npc-act": npcAct,
    "close-window": closeWindow,
    "extend-window": extendWindow,
    "end-fight": endFight,
    "set-distance": setDistance,
    "set-side": setSide,
    grant,
    harm: dealHarm,
    "rule-lethal": ruleLethal,
    "fire-wait": fireWait,
    "roll-initiative": rollInitiative,
    attack: narrated<"attack">(attack),
    "answer-attack-effect": answerAttackEffect,
    manoeuvre,
    chase,
    defend,
    "defend-all": defendAll,
    intercept,
  },
  cards: {
    round: { view: (card) => pick(card, "kind", "round", "ended"), words: () => [] },
    strike: {
      // A horde declares a thousand at once, and spreading takes several times as long.
      view: (card, viewer) =>
        Object.assign(
          pick(card, "kind", "attacker", "characterId", "modifiers", "opposed", "area", "surprise", "follows"),
          pick(card, "determined", "drawers", "drawnFromId", "contested", "status"),
          { terms: viewTerms(card.terms, viewer), harm: viewer.gm ? card.harm : null },
          card.group && { group: card.group },
        ),
      words: ({ attacker, terms }) => [attacker.name, ...termsWords(terms)],
      title: ({ terms }) => terms.title,
      withdraw(tx, card, decision) {
        close(tx, decision);
        tx.write({ ...card, status: "withdrawn" });
      },
      askAgain: (tx, card) => card.status === "open" && askDefence(tx, card),
    },
    hit: {
      view: (card) => pick(card, "kind", "characterId", "attacker", "cause", "savedId", "label", "wound", "status"),
      words: ({ attacker, label }) => [attacker?.name, label],
      title: ({ label }) => label,
      askAgain: (tx, { id, status }) => status === "withheld" && ask(tx, "lethal", id, []),
      retell: (card, step, left) => ({ ...card, wound: retellWound(card.wound, card.applied, step, left) }),
    },
    deed: {
      view: (card) => pick(card, "kind", "npcs", "deed"),
      words: ({ npcs, deed }) => [
        ...npcs.map(({ name }) => name),
        ...("label" in deed ? [deed.label] : namesIn([deed])),
      ],
    },
    manoeuvre: {
      view: (card) => pick(card, "kind", "characterId", "manoeuvre"),
      words: ({ manoeuvre }) => [
        "note" in manoeuvre ? manoeuvre.note : null,
        "trigger" in manoeuvre ? manoeuvre.trigger : null,
        ...namesIn([manoeuvre]),
      ],
      withdraw: (tx, _card, decision) => endWait(tx, decision, "lapsed"),
    },
    ruling: {
      view: (card) => pick(card, "kind", "ruling"),
      words: ({ ruling }) => namesIn(ruling.kind === "side" ? ruling.npcs.map((npc) => ({ npc })) : [ruling]),
    },
  },
};

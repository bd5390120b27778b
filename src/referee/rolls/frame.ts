import type { Refusal } from "../../contract/common/refusals.ts";
import type { NpcView } from "../../contract/game/views.ts";
import type { TermsView } from "../../contract/rolls/task.ts";
import { INTERCEPT, type RollKind } from "../../rules/index.ts";
import type { Occasion } from "../effects/bearing.ts";
import { fightAt, fightOf, foesIn, takesBySurprise } from "../fights/combatants.ts";
import { isNamedIn } from "../text/fold.ts";
import { actionsNamedIn, skillsForAction } from "./action-skills.ts";
import { attackFrame } from "./attack.ts";
import { movementRefusal } from "./own-task.ts";
import { craftFrame } from "./project.ts";
import type { Frame, Particulars, Roll, Roller } from "./roll.ts";
import { defenceSkills, isSameWord, type Skilled, skillsFor, skillsNamedIn } from "./skills.ts";
import { isRoutineRide, modifiersAround, surroundingsOf } from "./surroundings.ts";
import { plainTerms, revealedLevel, termsAgainst } from "./terms.ts";

/** Fills in what the sheet, the scene and the foe give to a roll, or says why it cannot be made. */
export function frameRoll(roller: Roller, roll: Roll): Frame | Refusal {
  const found = particularsOf(roller, roll);
  if ("code" in found) return found;
  const { applying = (): string[] => [], ...particulars } = found;
  const { character, view } = roller;
  const { terms, attack } = particulars;
  const { stat, title } = terms;
  // An NPC's own action carries its modifiers as they were when it was declared.
  const declared = roll.kind === "defence" || roll.kind === "intercept";
  const foe = declared ? undefined : view.npcs.find(({ id }) => id === terms.npc?.id);
  // The title of a defence is the attacker's to give.
  const isTitled = (words: string): boolean => !declared && isNamedIn(title, words, isSameWord);
  const names = (name: string): boolean =>
    !isRoutineRide(terms) &&
    (applying({ skills: [{ name }] }).length > 0 ||
      isTitled(name) ||
      (roll.kind === "task" && actionsNamedIn(title).includes(name)));
  // A plan asks it of each effect several times.
  const named = new Map<string, boolean>();
  const occasion: Occasion = {
    part: roll.kind === "defence" ? "defence" : declared || roll.kind === "draw" ? "reaction" : "action",
    stat,
    kinds: kindsOf(roll, attack?.ranged),
    ...(attack && { weapon: { weight: attack.weapon.weight, isCalled: isTitled } }),
    action: terms.action?.kind,
    ticked: [],
    names: (name) => {
      const answer = named.get(name) ?? names(name);
      named.set(name, answer);
      return answer;
    },
  };
  return {
    kind: roll.kind,
    retry: false,
    skills: [...new Set(applying(character.sheet))],
    leastSkill: null,
    surprised: false,
    opposed: null,
    attack: null,
    theirs: [],
    ...particulars,
    terms: known(terms),
    occasion,
    foe: {
      effects: foe?.effects ?? [],
      occasion: { part: "against", stat, kinds: [attack ? "defence" : "task"], ticked: [] },
    },
    own: [...(particulars.own ?? []), ...modifiersAround(roller, roll.kind, terms)],
  };
}

function kindsOf({ kind }: Roll, ranged = false): RollKind[] {
  if (kind === "attack") return [kind, ranged ? "ranged" : "melee"];
  return [kind === "defence" || kind === "initiative" ? kind : "task"];
}

/** What a character sets out to do, as against initiative and reactions. */
export function isOwnAction({ kind }: Frame): boolean {
  return kind === "task" || kind === "attack" || kind === "chase" || kind === "first-aid" || kind === "craft";
}

function particularsOf(roller: Roller, roll: Roll): Particulars | Refusal {
  const against = (npcId: string, then: (npc: NpcView) => Particulars | Refusal): Particulars | Refusal => {
    const npc = roller.view.npcs.find(({ id }) => id === npcId);
    return npc ? then(npc) : { code: "not-found", field: "npcId" };
  };
  switch (roll.kind) {
    case "task":
      return (
        movementRefusal(roller, roll.terms.action?.kind) ?? {
          terms: roll.terms,
          retry: roll.retry,
          // An inability that counted unasked would call for a roll.
          applying: (skilled) =>
            isRoutineRide(roll.terms)
              ? []
              : [...skillsNamedIn(skilled, roll.terms.title), ...actionSkills(roller, skilled, roll.terms)],
        }
      );
    case "attack":
      return attackFrame(roller, roll.attack, roll.readied);
    case "craft":
      return craftFrame(roll);
    case "defence": {
      const { terms, modifiers, opposed } = roll.strike;
      return {
        terms,
        theirs: modifiers,
        surprised: takesBySurprise(roll.strike),
        opposed,
        applying: (skilled) => defenceSkills(skilled, terms.stat),
      };
    }
    case "initiative":
      return {
        terms: plainTerms("", "speed", highestLevel(roller)),
        applying: (skilled) => skillsFor(skilled, "initiative"),
      };
    case "intercept":
      return against(roll.npcId, (npc) => ({
        terms: termsAgainst(npc, "speed", "", "speed"),
        own: [INTERCEPT],
        theirs: roll.modifiers,
      }));
    case "draw":
      return against(roll.npcId, (npc) => ({ terms: termsAgainst(npc, null, "", "intellect") }));
    case "chase":
      return against(
        roll.npcId,
        (npc) =>
          movementRefusal(roller, "chase") ??
          chaseRefusal(roller, npc, roll.goal) ?? {
            terms: termsAgainst(npc, "speed", "", "speed"),
            applying: (skilled) => skillsFor(skilled, "chase"),
          },
      );
    case "first-aid":
      return {
        terms: plainTerms("", "intellect", roll.points),
        applying: (skilled) => skillsFor(skilled, "first-aid"),
      };
  }
}

function actionSkills(roller: Roller, skilled: Skilled, { action }: TermsView): string[] {
  if (!action) return [];
  const swims = action.kind === "move" && surroundingsOf(roller).terrain === "water";
  return skillsForAction(skilled, swims ? "swim" : action.kind);
}

/** fight.chase: a way out of a fight is won only from a foe that could give chase. */
function chaseRefusal({ view, sceneId, character }: Roller, npc: NpcView, goal: "catch" | "escape"): Refusal | null {
  const about = { field: "npcId", params: { name: npc.name } };
  if (npc.fallen) return { code: "target-fallen", ...about };
  const fight = fightOf(view, sceneId, character.id);
  if (!fight) return null;
  const foe = fight.foes.find(({ npcId }) => npcId === npc.id);
  if (!foe) return { code: "not-in-fight", ...about };
  const pursues = npc.kind === "creature" && foe.status === "fighting";
  return goal === "catch" || pursues ? null : { code: "npc-cannot-act", ...about };
}

/** fight.initiative; null unless every level is revealed. */
function highestLevel({ view, sceneId }: Roller): number | null {
  const creatures = foesIn(view, fightAt(view, sceneId)).filter(({ npc }) => npc.kind === "creature");
  const levels = creatures.map(({ npc }) => revealedLevel(npc, "speed"));
  return levels.includes(null) ? null : Math.max(0, ...levels.map(Number));
}

/** The GM's view has every term, but a roll is told only what the players are. */
function known(terms: TermsView): TermsView {
  return {
    ...terms,
    difficulty: terms.disclosure === "open" ? terms.difficulty : null,
    circumstances: terms.circumstances.filter(({ secret }) => !secret),
  };
}

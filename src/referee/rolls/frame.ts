import type { Refusal } from "../../contract/common/refusals.ts";
import type { NpcView } from "../../contract/game/views.ts";
import type { TermsView } from "../../contract/rolls/task.ts";
import { INTERCEPT } from "../../rules/index.ts";
import { isSpentBy, type Occasion, whatBears } from "../effects/bearing.ts";
import { alwaysOn } from "../effects/shorthand.ts";
import { fightAt, fightOf, foesIn, takesBySurprise } from "../fights/combatants.ts";
import { skillsForAction } from "./action-skills.ts";
import { attackFrame } from "./attack.ts";
import { movementRefusal } from "./own-task.ts";
import { craftFrame } from "./project.ts";
import type { Frame, Roll, Roller } from "./roll.ts";
import { defenceSkills, skillsFor, skillsNamedIn } from "./skills.ts";
import { isRoutineRide, modifiersAround, surroundingsOf } from "./surroundings.ts";
import { plainTerms, revealedLevel, termsAgainst } from "./terms.ts";

type Particulars = Pick<Frame, "terms"> & Partial<Frame>;

/** Fills in what the sheet, the scene and the foe give to a roll, or says why it cannot be made. */
export function frameRoll(roller: Roller, roll: Roll): Frame | Refusal {
  const particulars = particularsOf(roller, roll);
  if ("code" in particulars) return particulars;
  const { character, view } = roller;
  const { terms } = particulars;
  // An NPC's own action carries its modifiers as they were when it was declared.
  const declared = roll.kind === "defence" || roll.kind === "intercept";
  const foe = declared ? undefined : view.npcs.find(({ id }) => id === terms.npc?.id);
  const part = roll.kind === "defence" ? "defence" : declared || roll.kind === "draw" ? "reaction" : "action";
  const occasion: Occasion = { part, stat: terms.stat };
  const against: Occasion = { part: "against", stat: terms.stat };
  return {
    kind: roll.kind,
    retry: false,
    skills: [],
    leastSkill: null,
    surprised: false,
    opposed: null,
    attack: null,
    theirs: whatBears(foe?.effects ?? [], against),
    ...particulars,
    terms: known(terms),
    occasion,
    spends: [
      ...character.effects.filter((each) => isSpentBy(each, occasion)),
      ...(foe?.effects ?? []).filter((each) => isSpentBy(each, against)),
    ].map(({ id }) => id),
    own: [
      ...(particulars.own ?? []),
      ...whatBears(alwaysOn(character.sheet), occasion),
      ...modifiersAround(roller, roll.kind, terms),
      ...whatBears(character.effects, occasion),
    ],
  };
}

/** What a character sets out to do, as against initiative and reactions. */
export function isOwnAction({ kind }: Frame): boolean {
  return kind === "task" || kind === "attack" || kind === "chase" || kind === "first-aid" || kind === "craft";
}

function particularsOf(roller: Roller, roll: Roll): Particulars | Refusal {
  const { sheet } = roller.character;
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
          // An inability that was ticked unasked would call for a roll.
          skills: isRoutineRide(roll.terms)
            ? []
            : [...new Set([...skillsNamedIn(sheet, roll.terms.title), ...actionSkills(roller, roll.terms)])],
        }
      );
    case "attack":
      return attackFrame(roller, roll.attack, roll.readied);
    case "craft":
      return craftFrame(roller, roll);
    case "defence": {
      const { terms, modifiers, opposed } = roll.strike;
      return {
        terms,
        theirs: modifiers,
        surprised: takesBySurprise(roll.strike),
        opposed,
        skills: defenceSkills(sheet, terms.stat),
      };
    }
    case "initiative":
      return { terms: plainTerms("", "speed", highestLevel(roller)), skills: skillsFor(sheet, "initiative") };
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
            skills: skillsFor(sheet, "chase"),
          },
      );
    case "first-aid":
      return { terms: plainTerms("", "intellect", roll.points), skills: skillsFor(sheet, "first-aid") };
  }
}

function actionSkills(roller: Roller, { action }: TermsView): string[] {
  if (!action) return [];
  const swims = action.kind === "move" && surroundingsOf(roller).terrain === "water";
  return skillsForAction(roller.character.sheet, swims ? "swim" : action.kind);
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

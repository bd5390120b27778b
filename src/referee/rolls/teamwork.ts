import type { Refusal } from "../../contract/common/refusals.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { Commitment, JointKind } from "../../contract/rolls/task.ts";
import {
  COMPLEMENT,
  GANG_SIZE,
  GANG_UP,
  helpModifiers,
  isSkilled,
  type Modifier,
  type SkillLevel,
} from "../../rules/index.ts";
import { conditionsNamed, type RunningCondition } from "../effects/conditions.ts";
import { fightOf } from "../fights/combatants.ts";
import { isOwnAction } from "./frame.ts";
import { helpFor } from "./help.ts";
import type { Frame, Roller, Together } from "./roll.ts";

export interface Teamwork {
  readonly option: JointKind | "covering-fire" | null;
  /** No die falls now: the roll waits for the others. */
  readonly holds: boolean;
  readonly modifiers: readonly Modifier[];
  /** The `held` cards that are rolled together with this one. */
  readonly partners: readonly EntryOf<"held">[];
  /** The help that it uses up. */
  readonly help: readonly RunningCondition[];
}

const ALONE: Teamwork = { option: null, holds: false, modifiers: [], partners: [], help: [] };
const MISMATCH: Refusal = { code: "teamwork-mismatch", field: "team" };

/** The rolls that other characters are holding in this scene. */
export function holdsIn({ view, sceneId, character }: Roller): EntryOf<"held">[] {
  return view.decisions.flatMap(({ kind, entry }) =>
    kind === "held" && entry.kind === "held" && entry.sceneId === sceneId && entry.characterId !== character.id
      ? [entry]
      : [],
  );
}

/** Teamwork is for what a character sets out to do: not for reactions, initiative or a contest with another PC. */
export function allowsTeamwork(frame: Frame): boolean {
  return frame.opposed === null && isOwnAction(frame);
}

/** team.one-at-a-time. `skill` is what the roll's claimed skills come to. */
export function teamworkOf(
  roller: Roller,
  frame: Frame,
  together: Together,
  skill: SkillLevel,
  { useHelp, claimedHelp = [] }: Pick<Commitment, "useHelp" | "claimedHelp">,
): Teamwork | Refusal {
  if (!allowsTeamwork(frame)) return together ? MISMATCH : ALONE;
  const chosen = chosenTeamwork(roller, frame, together, skill);
  if ("code" in chosen) return chosen;

  const open = helpFor(roller, frame);
  const counts = (id: string): boolean =>
    open.some(({ condition, named }) => condition.id === id && (named ? useHelp : claimedHelp.includes(id)));
  // Whoever comes to help a held roll means that one, whatever they call it.
  const answered = together?.kind === "released" ? (together.helpIds ?? []) : [];
  const help = conditionsNamed(roller.character.effects, "helped").filter(
    ({ id }) => counts(id) || answered.includes(id),
  );
  const free = chosen.option === null || chosen.option === "help";
  if (help.length > 0 && !free && together?.kind !== "released") return { code: "second-teamwork", field: "team" };
  const helpers = help.flatMap(({ effect }) => effect.helper ?? []);
  const helped = free && help.length > 0;
  const enough = together?.kind === "hold" && helpers.length >= together.helpers;
  const teamwork: Teamwork = helped
    ? { ...chosen, option: "help", holds: chosen.holds && !enough, modifiers: helpModifiers(skill, helpers), help }
    : chosen;
  return together?.kind === "released" ? teamwork : withGang(roller, frame, teamwork);
}

function chosenTeamwork(roller: Roller, frame: Frame, together: Together, skill: SkillLevel): Teamwork | Refusal {
  const { attack, terms } = frame;
  const atOneFoe =
    attack !== null && terms.npc !== null && fightOf(roller.view, roller.sceneId, roller.character.id) !== undefined;
  switch (together?.kind) {
    case undefined:
      return ALONE;
    case "released":
      return {
        ...ALONE,
        option: together.with,
        modifiers: together.with === "gang-up" ? [GANG_UP] : together.with === "complement" ? [COMPLEMENT] : [],
      };
    case "covering-fire":
      if (!atOneFoe || !attack.ranged) return MISMATCH;
      return attack.order.damageEffort > 0
        ? { code: "harmless", field: "attack.damageEffort" }
        : { ...ALONE, option: "covering-fire" };
    case "hold":
      return atOneFoe || together.for === "help" || together.for === "complement"
        ? { ...ALONE, option: together.for, holds: true }
        : MISMATCH;
    case "join": {
      const held = holdsIn(roller).find(({ id }) => id === together.heldId);
      if (!held) return { code: "decision-closed", field: "team" };
      if (held.for === "complement") {
        return isSkilled(skill)
          ? { ...ALONE, option: "complement", modifiers: [COMPLEMENT], partners: [held] }
          : { code: "needs-skill", field: "team" };
      }
      const closes =
        held.for === "pincer" && atOneFoe && held.npc?.id === terms.npc?.id && held.ranged !== attack.ranged;
      return closes ? { ...ALONE, option: "pincer", partners: [held] } : MISMATCH;
    }
  }
}

/** team.gang-up: the third attacker of a foe in a window gets the bonus, and sets off those who held for it. */
function withGang(roller: Roller, { attack, terms: { npc } }: Frame, teamwork: Teamwork): Teamwork {
  const fight = fightOf(roller.view, roller.sceneId, roller.character.id);
  if (!attack || !npc || !fight || (teamwork.holds && teamwork.option !== "gang-up")) return teamwork;
  const holders = holdsIn(roller).filter((held) => held.for === "gang-up" && held.npc?.id === npc.id);
  const attackers = new Set([
    roller.character.id,
    ...[...holders, ...teamwork.partners.filter((held) => held.ranged !== null && held.npc?.id === npc.id)].map(
      ({ characterId }) => characterId,
    ),
    ...fight.fighters.filter(({ attackedId }) => attackedId === npc.id).map(({ characterId }) => characterId),
  ]);
  if (attackers.size < GANG_SIZE) return teamwork;
  const partners = [...teamwork.partners, ...holders];
  if (teamwork.option !== null && teamwork.option !== "gang-up") return { ...teamwork, partners };
  return { ...ALONE, option: "gang-up", modifiers: [GANG_UP], partners };
}

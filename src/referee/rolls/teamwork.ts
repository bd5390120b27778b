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
import { conditionsNamed, type RunningCondition } from "../effects/running.ts";
import { fightOf } from "../fights/combatants.ts";
import { fold, isNamedIn, keyWords } from "../text/fold.ts";
import { actionsNamedIn } from "./action-skills.ts";
import { isOwnAction } from "./frame.ts";
import type { Frame, Roller, Together } from "./roll.ts";
import { isSameWord, namesRoll } from "./skills.ts";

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

/** The rolls that other characters are holding in this scene. The GM, who sees them all, is given only the player's. */
export function holdsIn({ view, sceneId, character: { id, memberId } }: Roller): EntryOf<"held">[] {
  const isPlayers = (readerId: string): boolean =>
    readerId === memberId || view.characters.some((each) => each.id === readerId && each.memberId === memberId);
  return view.decisions
    .flatMap(({ kind, entry }) => (kind === "held" && entry.kind === "held" ? [entry] : []))
    .filter((held) => held.sceneId === sceneId && held.characterId !== id)
    .filter(({ audience }) => view.me.id === memberId || audience === "everyone" || audience.some(isPlayers));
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

// team.help counts only for the task that it names, and a helper names it freely, in Spanish or English.

const ATTACK =
  /\b(ata(c|qu)\w*|golpe\w*|dispar(o|os|ar\w*)|apunt(ar\w*|a|o)|acertar\w*|luchar|pelear|attack\w*|hit(ting)?|strik(e|ing)|shoot\w*|shot|aim(ing)?|fight(ing)?)\b/;

/** Help that the character has been given, and how it stands to one roll. */
export interface Help {
  readonly condition: RunningCondition;
  /** Its words name this roll. Otherwise they leave it open, and the player may say that this is what was meant. */
  readonly named: boolean;
}

/** Leaves out the help that is plainly for something else. */
export function helpFor(roller: Roller, frame: Frame): Help[] {
  return conditionsNamed(roller.character.effects, "helped").flatMap((condition) => {
    const { note = "" } = condition.effect;
    const forAttack = ATTACK.test(fold(note));
    const named = frame.attack ? namesAttack(roller, frame, note, forAttack) : namesTask(frame, note);
    const other = forAttack || (frame.attack !== null && actionsNamedIn(note).length > 0);
    return named || !other ? [{ condition, named }] : [];
  });
}

/** Any attack will do, unless the words say on whom. */
function namesAttack({ view }: Roller, { attack, terms }: Frame, note: string, forAttack: boolean): boolean {
  const targetIds = attack?.order.targetIds ?? [];
  const foes = view.npcs.filter(({ name, secrets }) => secrets?.known !== false && isNamedIn(note, name));
  const onTarget = foes.length === 0 || targetIds.length === 0 || foes.some(({ id }) => targetIds.includes(id));
  return onTarget && (forAttack || isNamedIn(note, terms.title));
}

/** One may say more than the other: "Trepar" names "Trepo el muro", but "Saltar el muro" does not. */
function namesTask({ kind, terms: { title, action } }: Frame, note: string): boolean {
  if (kind === "chase" || kind === "first-aid") return namesRoll(note, kind);
  const [said, tried] = [keyWords(note), keyWords(title)];
  const within = (part: string[], whole: string[]): boolean =>
    part.length > 0 && part.every((word) => whole.some((other) => isSameWord(word, other)));
  return within(said, tried) || within(tried, said) || (action !== null && actionsNamedIn(note).includes(action.kind));
}

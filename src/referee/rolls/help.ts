import { conditionsNamed, type RunningCondition } from "../effects/conditions.ts";
import { fold, isNamedIn, keyWords } from "../text/fold.ts";
import { actionsNamedIn } from "./action-skills.ts";
import type { Frame, Roller } from "./roll.ts";
import { isSameWord, namesRoll } from "./skills.ts";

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
    const { note } = condition.effect;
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

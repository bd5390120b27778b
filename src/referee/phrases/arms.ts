import { LIMITS } from "../../contract/common/limits.ts";
import type { CreatureAttack } from "../../contract/creatures/attack.ts";
import type { EffectOf } from "../../rules/index.ts";
import { PLAIN_BLOW, PLAIN_MANNER } from "../fights/manner.ts";
import { fold } from "../text/fold.ts";
import { fightingIn } from "./stat-block.ts";

// What a stat block says a creature fights with. It is prose, so only a first attack is taken, at the creature's own damage.

export interface Arms {
  readonly attacks?: CreatureAttack[];
  readonly traits?: EffectOf<"heal">[];
}

/** An attack is named in the language of the words that gave it. */
const MEANS: readonly (readonly [name: string, words: string, ranged?: true])[] = [
  ["Bite", "bites?|biting|jaws|fangs|teeth|mandibles"],
  ["Mordisco", "muerden?|mordiscos?|mordeduras?|fauces|colmillos|mandibulas"],
  ["Claws", "claws?|talons"],
  ["Garras", "garras?|zarpas?|zarpazos?"],
  ["Pincers", "pincers?"],
  ["Pinzas", "pinzas?"],
  ["Sting", "stings?|stingers?"],
  ["Aguijón", "aguijon(?:es)?"],
  ["Tentacles", "tentacles?|tendrils?"],
  ["Tentáculos", "tentaculos?|zarcillos?"],
  ["Tail", "tail"],
  ["Coletazo", "coletazos?|cola"],
  ["Horns", "horns?|tusks?|gores?"],
  ["Cornada", "cuernos?|cornadas?"],
  ["Fists", "fists?|punch(?:es)?"],
  ["Puños", "pun(?:os?|etazos?)"],
  ["Sword", "swords?"],
  ["Espada", "espadas?"],
  ["Spear", "spears?"],
  ["Lanza", "(?:una|sus?|con) lanzas?"],
  ["Axe", "axes?"],
  ["Hacha", "hachas?"],
  ["Bow", "(?:cross)?bows?", true],
  ["Arco", "(?:un|sus?|con) arcos?", true],
  ["Spit", "spits?", true],
  ["Escupitajo", "escupen?", true],
  ["Ray", "rays?|beams?", true],
  ["Rayo", "rayos?", true],
];
const ANY_MEANS = new RegExp(`\\b(?:${MEANS.map(([, words]) => `(${words})`).join("|")})\\b`);

/** What is done to the creature, or what it cannot do, names no attack of its own. */
const NOT_ITS_OWN = /\b(?:immune|inmunes?|resist\w*|vulnerables?|against|contra|severed|cannot|never|nunca|no|not)\b/;
const REGAINS =
  /\b(?:regains?|regenerates?|recovers?|recuperan?|regeneran?) (\d{1,2}) (?:points? of |puntos? de |de )?(?:health|salud) (?:each|per|every|cada|por) (?:round|asalto|ronda)\b/;
const ONLY_SOMETIMES = /\b(?:if|when|while|can|si|cuando|mientras|pueden?)\b/;

/** fight.npc: a list is left out if the text gives nothing for it. */
export function readArms(pasted: string): Arms {
  const { damage, combat } = fightingIn(pasted.slice(0, LIMITS.text));
  const sentences = [damage, ...combat.split(/[.;]/)].map((each) => fold(each.replaceAll("\n", " ")));
  const found = sentences.map((each) => !NOT_ITS_OWN.test(each) && ANY_MEANS.exec(each)).find(Boolean);
  const [name, , ranged = false] = (found && MEANS.find((_, group) => found[group + 1])) || [];
  const mental = /^\d+ (?:points? (?:of )?intellect|puntos? de (?:dano (?:de|al) )?intelecto)/.test(fold(damage));
  const blow = mental ? ({ ...PLAIN_BLOW, kind: "intellect" } as const) : PLAIN_BLOW;
  const regained = sentences.map((each) => !ONLY_SOMETIMES.test(each) && REGAINS.exec(each)?.[1]).find(Boolean);
  return {
    ...(name && { attacks: [{ ...PLAIN_MANNER, name, ranged, blow }] }),
    ...(regained && { traits: [{ kind: "heal", amount: Number(regained), eachRound: true }] }),
  };
}

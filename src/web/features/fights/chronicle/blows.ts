import type { EntryOf } from "../../../../contract/game/entries.ts";
import { takesBySurprise } from "../../../../referee/fights/combatants.ts";
import type { RuleId } from "../../../../rules/index.ts";
import { type Step, when } from "../../../kit/entries/Steps.tsx";
import type { Told } from "../../../kit/entries/ToldCard.tsx";
import type { Wording } from "../../../kit/entries/wording.ts";
import { modifierStep } from "../../../kit/entries/working.ts";
import { deathText, harmSteps, woundSteps, woundText } from "../../../kit/entries/wound.ts";

type Strike = EntryOf<"strike">;

/** An attack on a PC. Once it is answered, the card that answered it has the working. */
export function tellStrike(strike: Strike, wording: Wording): Told {
  const { t, name } = wording;
  const { attacker, characterId, drawnFromId, terms, follows, status } = strike;
  const verb = follows ? "follows" : "attacks";
  if (status !== "open" || strike.voided) {
    return {
      // The line that tells how it was drawn comes later.
      headline: t(`chronicle.strike.${verb}`, { npc: attacker.name, name: name(drawnFromId ?? characterId) }),
      details: [terms.title, status === "withdrawn" && !strike.voided && t("chronicle.strike.withdrawn")],
      quiet: follows ? "defence.double" : strike.area ? "fight.area" : "defence.roll",
    };
  }
  const names = { npc: attacker.name, name: name(characterId), ally: name(drawnFromId) };
  return {
    headline: t(`chronicle.strike.${drawnFromId === null ? verb : "turns"}`, names),
    details: [terms.title, terms.hint && t("cards.terms.seems", { hint: t(`words.hint.${terms.hint}`) })],
    steps: strikeSteps(strike, wording),
  };
}

function strikeSteps(strike: Strike, wording: Wording): Step[] {
  const { t } = wording;
  const { terms, opposed, area, follows, contested, harm } = strike;
  const drawable = !area && !follows && !contested && opposed === null && strike.drawnFromId === null;
  return [
    { rule: "defence.roll", text: t("chronicle.defence.stat", { stat: t(`words.stat.${terms.stat}`) }) },
    ...when(area, { rule: "fight.area", text: t("chronicle.attack.area.rule") }),
    ...when(follows, { rule: "defence.double", text: t("chronicle.strike.double") }),
    ...when(takesBySurprise(strike), { rule: "defence.surprise", text: t("chronicle.strike.unaware") }),
    ...strike.modifiers.filter(({ amount }) => amount !== 0).map((modifier) => modifierStep(modifier, wording)),
    ...when(strike.determined && drawable, { rule: "team.draw", text: t("chronicle.strike.determined") }),
    ...when(contested, { rule: "team.draw", text: t("chronicle.strike.contested") }),
    ...when(opposed !== null, { rule: "fight.ability", text: t("chronicle.contest.total", { total: opposed ?? 0 }) }),
    ...when(opposed === null && terms.difficulty !== null, {
      rule: "task.level",
      text: t("cards.terms.difficulty", { difficulty: terms.difficulty ?? 0 }),
      ...(terms.disclosure !== "open" && { tone: "secret" }),
    }),
    ...(harm ? harmSteps(harm, wording) : []),
  ];
}

const CAUSE_RULES = {
  forgone: "defence.forgo",
  surprise: "defence.surprise",
  interposed: "team.interpose",
  intrusion: "defence.one",
} as const satisfies Record<string, RuleId>;

/** "Brezna se interpone ante Oskil · 3 de daño (3 + 1 − 1 de Armadura) · gasta su acción". */
export function tellHit(hit: EntryOf<"hit">, wording: Wording): Told {
  const { t } = wording;
  const { attacker, cause, wound, status } = hit;
  const name = wording.name(hit.characterId);
  return {
    headline: t(`chronicle.hit.${cause}`, { name, npc: attacker?.name ?? "", ally: wording.name(hit.savedId) }),
    details: [
      cause === "hazard" && hit.label,
      woundText(wound, wording),
      cause === "interposed" && t("chronicle.hit.spends"),
    ],
    words: deathText(wound, name, wording),
    steps: [
      ...(cause === "defence" || cause === "hazard"
        ? []
        : [{ rule: CAUSE_RULES[cause], text: t(`chronicle.hit.rule.${cause}`, { extra: wound.extra }) }]),
      ...woundSteps(wound, wording),
      ...when(status === "withheld", { rule: "damage.track", text: t("chronicle.hit.withheld"), tone: "waiting" }),
      ...when(status === "spared", { rule: "damage.track", text: t("chronicle.hit.spared") }),
    ],
  };
}

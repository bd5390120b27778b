import type { Purpose } from "../../../../contract/fights/cards.ts";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import { effortDamage, succeeded } from "../../../../rules/index.ts";
import { type Step, when } from "../../../kit/entries/Steps.tsx";
import type { Told } from "../../../kit/entries/ToldCard.tsx";
import { publicName, type Wording, weaponName } from "../../../kit/entries/wording.ts";
import { weightSteps } from "../../../kit/entries/working.ts";
import { afflictionSteps, damageText } from "../../../kit/entries/wound.ts";
import { capital } from "../../../ui/format.ts";

type Attack = Extract<Purpose, { kind: "attack" }>;
type Hit = Attack["hits"][number];

/** "Tavira derriba a Rasgador 2 · Arco · 6 de daño (4 + 2 por el 18)". */
export function tellAttack(task: EntryOf<"task">, attack: Attack, wording: Wording): Told {
  const { t } = wording;
  const { hits, area, team } = attack;
  const name = wording.name(task.characterId);
  const landed = hits.filter(({ outcome }) => succeeded(outcome));
  const damage = tellDamage(landed[0], attack, task, wording);
  const grazed = hits.find((hit) => !succeeded(hit.outcome) && hit.damage > 0);
  const [only] = hits.length === 1 ? hits : [];
  const fallen = hits.filter(({ felled }) => felled).length;
  const reach = landed.length === 0 ? "none" : landed.length === hits.length ? "all" : "some";
  return {
    headline: only
      ? t(`chronicle.attack.${verbFor(only, attack, wording)}`, { name, npc: only.npc.name })
      : t(`chronicle.attack.area.${reach}`, { name, hit: landed.length, total: hits.length }),
    details: [
      task.use ? publicName(task.use.item, t) : weaponName(task.terms.title, wording),
      damage.text || (grazed && damageText(grazed.damage, "might", wording)),
    ],
    brief: {
      details: [
        only && only.damage > 0 && damageText(only.damage, "might", wording),
        !only && fallen > 0 && t("chronicle.brief.fallen", { count: fallen }),
      ],
    },
    foes: only ? [] : hits.map((hit) => tellFoe(hit, wording)),
    steps: [
      ...when(area, { rule: "fight.area", text: t("chronicle.attack.area.rule") }),
      ...when(
        hits.some((hit) => wording.isObject(hit.npc.id)),
        { rule: "fight.object", text: t("chronicle.attack.object") },
      ),
      ...when(attack.ignoresArmor === true, { rule: "damage.armor", text: capital(t("sentence.ignoresArmor")) }),
      ...when(attack.ammunition !== undefined, {
        rule: "effect.apply",
        text: t("chronicle.attack.ammunition", { name: attack.ammunition ?? "" }),
      }),
      ...when(attack.damage === 0, { rule: "fight.ability", text: t("chronicle.attack.harmless") }),
      ...weightSteps(attack, wording),
      ...damage.steps,
      ...when(grazed !== undefined, { rule: "fight.area", text: t("chronicle.attack.minimum") }),
      ...(only ? [...(area ? levelSteps(only, wording) : []), ...armorSteps(only, wording)] : []),
      ...when(team === "covering-fire", { rule: "team.covering-fire", text: t("chronicle.attack.covering") }),
      ...when(team === "pincer", {
        rule: "team.pincer",
        text: t(`chronicle.attack.${attack.pincered ? "pincered" : "pincer"}`),
      }),
      ...(team !== "covering-fire" && landed.some(({ felled }) => !felled)
        ? afflictionSteps(attack.inflicts, wording)
        : []),
    ],
  };
}

function verbFor(
  hit: Hit,
  { team }: Attack,
  wording: Wording,
): "breaks" | "fells" | "misses" | "pins" | "affects" | "strikes" | "hits" {
  if (hit.felled) return wording.isObject(hit.npc.id) ? "breaks" : "fells";
  if (!succeeded(hit.outcome)) return "misses";
  if (team === "covering-fire") return "pins";
  if (hit.damage === 0) return "affects";
  return wording.isObject(hit.npc.id) ? "strikes" : "hits";
}

/** A hit's damage before Armor, in its parts: the weapon's own, what effects add, Effort, and what the die added. */
function tellDamage(
  hit: Hit | undefined,
  { damage, damageEffort, area }: Attack,
  { die, added = [] }: EntryOf<"task">,
  wording: Wording,
): { text: string; steps: Step[] } {
  const { t } = wording;
  const effort = effortDamage(damageEffort, area);
  const steps = when(effort > 0, {
    rule: "fight.effort-damage",
    text: t("chronicle.attack.effort", { points: effort }),
  });
  if (!hit?.damage) return { text: "", steps };
  const total = damageText(hit.damage, "might", wording);
  const armed = Math.max(
    0,
    added.reduce((sum, { points }) => sum + points, damage),
  );
  const rest = { points: hit.damage - armed - effort, die: die ?? 0 };
  // roll.damage: only a 17 or more adds any; otherwise the attack's minimum has raised it.
  if (rest.points > 0 && rest.points > rest.die - 16) {
    return { text: total, steps: [...steps, { rule: "fight.area", text: t("chronicle.attack.minimum") }] };
  }
  const parts = [
    effort > 0 && t("chronicle.attack.byEffort", { points: effort }),
    rest.points > 0 && t("chronicle.attack.byDie", rest),
  ].filter(Boolean);
  const moved = added
    .filter(({ points }) => points !== 0)
    .map(({ points }) => ` ${points < 0 ? "−" : "+"} ${Math.abs(points)}`);
  const sum = [damage + moved.join(""), ...parts].join(" + ");
  return {
    text: parts.length + moved.length > 0 ? `${total} (${sum})` : total,
    steps: [...steps, ...when(rest.points > 0, { rule: "roll.damage", text: t("chronicle.attack.die", rest) })],
  };
}

function tellFoe(hit: Hit, wording: Wording): NonNullable<Told["foes"]>[number] {
  const { t } = wording;
  const facts = [
    t(`chronicle.attack.foe.${succeeded(hit.outcome) ? "hit" : "missed"}`),
    hit.damage > 0 && damageText(hit.damage, "might", wording),
    hit.felled && t("chronicle.attack.foe.felled"),
  ];
  return {
    id: hit.npc.id,
    text: `${capital(hit.npc.name)}: ${facts.filter(Boolean).join(", ")}`,
    steps: [...levelSteps(hit, wording), ...armorSteps(hit, wording)],
  };
}

function levelSteps({ npc, difficulty }: Hit, wording: Wording): Step[] {
  if (difficulty === null) return [];
  const text = wording.t("cards.terms.difficulty", { difficulty });
  return [{ rule: "task.level", text, ...secretUnless("levelRevealed", npc.id, wording) }];
}

function armorSteps({ npc, damage, dealt }: Hit, wording: Wording): Step[] {
  if (dealt === null || dealt === damage) return [];
  const text = wording.t("chronicle.attack.dealt", { dealt });
  return [{ rule: "damage.armor", text, ...secretUnless("healthRevealed", npc.id, wording) }];
}

function secretUnless(flag: "levelRevealed" | "healthRevealed", npcId: string, wording: Wording): Pick<Step, "tone"> {
  return wording.isSecret(npcId, flag) ? { tone: "secret" } : {};
}

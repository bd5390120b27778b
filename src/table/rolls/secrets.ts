import { whatBears } from "../../referee/effects/bearing.ts";
import { drawAmount } from "../../referee/effects/falling.ts";
import { type Approved, levelsNeeded } from "../../referee/rolls/project.ts";
import { type LevelUse, levelFor } from "../../referee/rolls/terms.ts";
import { armorMet, blowOf } from "../../referee/rolls/weapons.ts";
import { get } from "../model/by-id.ts";
import type { Terms } from "../model/cards.ts";
import { foesOf, npcsAmong } from "../model/combatants.ts";
import type { Npc } from "../model/state.ts";
import type { Craft, Purpose, Target } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import type { Prepared } from "./commit.ts";
import { hitsOf, type Settled } from "./effects.ts";

interface WholeRoll {
  readonly terms: Terms;
  readonly purpose: Purpose;
}

/** A roll is planned from what its player knows. This adds what only the GM knows, such as a foe's level and Armor. */
export function withSecrets(tx: Transaction, prepared: Prepared, effects: Settled): WholeRoll {
  const { task, frame, plan } = prepared;
  const { roll } = task;
  const at = (difficulty: number): Terms => ({ ...frame.terms, difficulty });
  const levelOf = (npcId: string, use: LevelUse): Terms => at(levelFor(get(tx.state.npcs, npcId), use));
  switch (roll.kind) {
    case "task":
      return { terms: { ...roll.terms, difficulty: roll.terms.difficulty ?? 0 }, purpose: { kind: "task" } };
    case "attack":
      return attackWithSecrets(tx, prepared, effects);
    case "craft":
      return { terms: at(roll.project.terms.difficulty), purpose: craftOf(roll.project) };
    case "defence": {
      const strike = tx.card(roll.strike.id, "strike");
      const texts = plan.brought.joined.flatMap(({ source }) => (source.kind === "ability" && source.text) || []);
      const armor = plan.brought.armor
        .filter(({ harms = "might" }) => harms === strike.harm.kind)
        .reduce((sum, { amount }) => sum + drawAmount(tx.world.dice, amount, { level: 0, tier: 0 }).total, 0);
      const special = texts.join("\n") || null;
      return {
        terms: strike.terms,
        purpose: { kind: "defence", strike, wound: null, special, ...(armor !== 0 && { armor }) },
      };
    }
    case "initiative": {
      // With every other level revealed the difficulty is shown, and would give away that of a hidden foe.
      const foes = npcsAmong(tx.state, foesOf(tx.state, task.place.sceneId));
      const creatures = foes.filter(({ kind, known }) => known && kind === "creature");
      return {
        terms: at(Math.max(0, ...creatures.map((npc) => levelFor(npc, "speed")))),
        purpose: { kind: "initiative" },
      };
    }
    case "intercept":
      return {
        terms: levelOf(roll.npcId, "speed"),
        purpose: { kind: "intercept", intents: tx.card(roll.entryId, "deed").intents },
      };
    case "draw":
      return { terms: levelOf(roll.npcId, null), purpose: { kind: "draw", strikeId: roll.entryId } };
    case "chase":
      return { terms: levelOf(roll.npcId, "speed"), purpose: { kind: "chase", goal: roll.goal } };
    case "first-aid": {
      const patient = { id: roll.patientId, name: tx.sheet(roll.patientId).name };
      return {
        terms: at(roll.points),
        purpose: { kind: "first-aid", patient, stat: roll.stat, points: roll.points, restored: null },
      };
    }
  }
}

function attackWithSecrets(tx: Transaction, { frame, plan }: Prepared, effects: Settled): WholeRoll {
  const { attack } = frame;
  const { weapon, added } = effects;
  if (!attack || !weapon) throw new Error("An attack was framed without its weapon");
  const { order } = attack;
  const { damage, inflicts, harms, minimum, ignoresArmor, ammunition } = weapon;
  const { area } = attack.weapon;
  if (frame.opposed !== null) {
    const [id = ""] = order.targetIds;
    // defence.roll: what works on the mind or has no body to it is resisted with its own stat, and the rest is dodged.
    const stat = harms === "intellect" ? harms : weapon.kind === "ability" && damage === 0 ? weapon.pool : "speed";
    // Ambient damage is Might damage that no Armor stops.
    const kind = ignoresArmor && harms === "might" ? "ambient" : harms;
    const harm = { damage: blowOf(weapon, added).damage, kind, trackSteps: 0, inflicts };
    return {
      terms: { ...frame.terms, difficulty: 0 },
      purpose: { kind: "contest", target: { id, name: tx.sheet(id).name }, stat, harm, minimum },
    };
  }

  const targetOf = (npc: Npc): Target => ({
    npc: { id: npc.id, name: npc.name },
    difficulty: levelFor(npc, "attacked", weapon.name),
    modifiers: area ? whatBears(npc.effects, { part: "area", stat: frame.terms.stat }) : [],
    armor: armorMet(npc, weapon, added),
    levelRevealed: npc.levelRevealed,
    healthRevealed: npc.healthRevealed,
    felled: false,
  });
  // An unidentified item may turn out to strike only one.
  const targets = order.targetIds.slice(0, weapon.area ? undefined : 1).map((id) => targetOf(get(tx.state.npcs, id)));
  const onHit = hitsOf(tx, effects);
  const unidentified = effects.joining.some(({ origin }) => origin.unidentified);
  const { option } = plan.teamwork;
  const team = option === "covering-fire" || option === "pincer" ? option : null;
  return {
    terms: { ...frame.terms, difficulty: Math.max(...targets.map(({ difficulty }) => difficulty)) },
    purpose: {
      kind: "attack",
      area,
      damage,
      lightened: attack.lightened,
      reach: attack.reach,
      damageEffort: order.damageEffort,
      inflicts,
      team,
      targets,
      pincered: false,
      partnerDamaged: false,
      ...(ignoresArmor && { ignoresArmor }),
      ...(ammunition && { ammunition }),
      ...(onHit.length > 0 && { onHit }),
      ...(unidentified && { said: attack.weapon.damage }),
    },
  };
}

function craftOf(project: Approved): Craft {
  const { minutes, xp } = project.terms;
  const { id: projectId, goal } = project;
  const materials = levelsNeeded(project);
  return { kind: "craft", projectId, work: goal.work, materials, minutes, xp, status: "waiting", setAside: xp };
}

import type { Harm } from "../../../src/contract/creatures/attack.ts";
import type { NpcDetails } from "../../../src/contract/creatures/npc.ts";
import type { Affliction, Influence, Lasting } from "../../../src/contract/effects/shorthand.ts";
import type { Settings } from "../../../src/contract/members/settings.ts";
import { type Circumstance, Disclosure, Hint, type Intrusion } from "../../../src/contract/rolls/task.ts";
import type { Document, Mark, Paragraph } from "../../../src/contract/story/document.ts";
import { plainNpc } from "../../../src/referee/sheets/plain-npc.ts";
import { DAMAGE_KINDS, type Effect, STATS, type Stat } from "../../../src/rules/index.ts";
import type { Chance } from "../model/chance.ts";

// Random values for the fields that several commands share.

export const WORDS = "Some words";
export const TOOLS = "Tongs";
export const TITLES = ["Climbing", "Stealth", "Lore"];
export const WEAPONS = ["Blade", "Bow"];
export const CIRCUMSTANCE = "In the dark";
export const INTRUSION: Intrusion = { teaser: "Something stirs", text: "The floor gives way", difficulty: 3 };

export function document(text: string): Document {
  const line = (...marks: Mark[]): Paragraph[] => [{ type: "paragraph", content: [{ type: "text", text, marks }] }];
  return {
    type: "doc",
    content: [
      ...line(),
      { type: "bulletList", content: [{ type: "listItem", content: line({ type: "spoiler" }) }] },
      { type: "table", content: [{ type: "tableRow", content: [{ type: "tableCell", content: line() }] }] },
    ],
  };
}

export function settings(chance: Chance): Settings {
  return {
    name: "Simulated",
    windowHours: chance.pick([12, 24, 72]),
    disclosure: chance.pick(Disclosure.options),
    severalCharacters: chance.maybe(0.15),
    edgeOnTotal: chance.maybe(0.3),
    attackEffects: chance.maybe(0.4),
  };
}

/** An answer to each kind of choice that an effect can leave. */
export function chosen(chance: Chance): { weapon: string; task: string; stat: Stat } {
  return { weapon: chance.pick(WEAPONS), task: chance.pick(TITLES), stat: chance.pick(STATS) };
}

export function affliction(chance: Chance): Affliction {
  return { kind: chance.pick(["dazed", "stunned"]), rounds: chance.pick([1, 1, 2, null]) };
}

export function influence(chance: Chance): Influence {
  return chance.pick<Influence>([
    { kind: "step", label: "Wind", amount: chance.between(-2, 2) },
    { kind: "asset", label: "Rope", amount: chance.between(-2, -1) },
    { kind: "bonus", label: "Charm", amount: chance.between(1, 4) },
  ]);
}

export function lastingEffect(chance: Chance): Lasting {
  const lasts = chance.pick(["next-task", "until-removed"]);
  return { influence: influence(chance), stat: chance.perhaps(0.4, STATS), lasts };
}

export function circumstances(chance: Chance): Circumstance[] {
  return chance
    .some(0.2, ["Rain", "Haste"])
    .map((label) => ({ label, steps: chance.between(-2, 2), secret: chance.maybe(0.4) }));
}

export function harm(chance: Chance): Harm {
  return {
    damage: chance.between(0, chance.maybe(0.15) ? 30 : 8),
    kind: chance.perhaps(0.3, DAMAGE_KINDS) ?? "might",
    trackSteps: chance.maybe(0.06) ? chance.between(1, 3) : 0,
    inflicts: chance.maybe(0.12) ? affliction(chance) : null,
  };
}

const TRAITS: readonly Effect[] = [
  { kind: "heal", amount: 1, eachRound: true },
  { kind: "harm", amount: "1d6", eachRound: true },
  { kind: "armor", amount: 1 },
];

export function npc(chance: Chance): NpcDetails {
  const level = chance.between(1, chance.maybe(0.2) ? 10 : 5);
  return {
    ...plainNpc(chance.pick(["Beast", "Guard", "Swarm"]), level),
    kind: chance.maybe(0.12) ? "object" : "creature",
    otherLevels: chance
      .some(0.1, ["attacking", "attacked", "speed", "named"])
      .map((when) => ({ when, task: chance.pick(TITLES), level: chance.between(1, 7) })),
    armor: chance.pick([0, 0, 1, 3]),
    traits: chance.some(0.1, TRAITS),
    complex: chance.maybe(0.2),
    tools: chance.maybe(0.2) ? TOOLS : "",
    determined: chance.maybe(0.4),
    known: chance.maybe(0.8),
    levelRevealed: chance.maybe(0.3),
    healthRevealed: chance.maybe(0.3),
    hint: chance.perhaps(0.3, Hint.options),
    armed: chance.perhaps(0.1, [INTRUSION]),
  };
}

import type { Step } from "../../../src/contract/characters/growth.ts";
import type { Sheet, SheetChanges } from "../../../src/contract/characters/sheet.ts";
import type { CommandInput } from "../../../src/contract/game/commands.ts";
import type { CharacterView, NpcView } from "../../../src/contract/game/views.ts";
import {
  ADVANCE,
  CREATION_POINTS,
  type PerStat,
  perStat,
  STATS,
  startingStats,
  TRACK,
  WEAPON_DAMAGE,
  WEIGHTS,
} from "../../../src/rules/index.ts";
import type { Chance } from "../model/chance.ts";
import { item } from "./items.ts";
import { type Movers, on } from "./mover.ts";
import { withEffects } from "./random-effects.ts";
import { affliction, INTRUSION, lastingEffect, npc, TITLES, TOOLS, WORDS } from "./samples.ts";
import { castOf, open, owed, type Seat } from "./seat.ts";

const npcs = ({ view }: Seat): NpcView[] => view.npcs;

export function holders(seat: Seat): (CharacterView | NpcView)[] {
  return [...castOf(seat), ...seat.view.npcs];
}

export const CHARACTERS = {
  "create-character": {
    weight: 150,
    choose: (seat) => {
      const { chance, view, characters } = seat;
      const lacking = view.me.role === "player" && characters.every(({ sheet }) => sheet.track === "dead");
      if (!lacking && !chance.maybe(0.002)) return null;
      const items = Array.from({ length: chance.between(0, 3) }, () => item(chance, false));
      return { ...(chance.maybe(0.2) ? guided(seat) : { sheet: sheet(chance) }), items };
    },
  },
  "edit-character": on(
    1,
    ({ view }) => view.characters.flatMap(({ id, sheet }) => (sheet ? [{ id, sheet }] : [])),
    ({ id, sheet }, { chance }) => {
      const stat = chance.pick(STATS);
      const changes = chance.pick<SheetChanges>([
        { pools: { [stat]: chance.between(0, sheet.maxPools[stat] + 1) } },
        { maxPools: { [stat]: chance.between(1, 20) } },
        { xp: chance.between(0, 3) },
        { effort: chance.between(1, 3) },
        { track: chance.pick(TRACK) },
        { abilities: [...sheet.abilities.slice(1), ability(chance, "Knack")] },
        { attacks: sheet.attacks.slice(1), skills: sheet.skills.slice(1) },
      ]);
      return { characterId: id, changes, reason: WORDS };
    },
  ),
  "review-character": on(200, open("sheet-review"), ({ decisionId }, { chance }) => ({
    decisionId,
    verdict: chance.maybe(0.92) ? "approved" : "returned",
    note: WORDS,
  })),
  "resubmit-character": on(40, owed("sheet-returned"), ({ decisionId }) => ({ decisionId })),
  "remove-character": on(10, owed("sheet-returned"), ({ characterId }) => ({ characterId })),
  "set-gm-notes": on(1, castOf, ({ id }) => ({ characterId: id, gmNotes: WORDS })),

  "create-npc": {
    weight: 10,
    choose: ({ chance, view }) => (view.npcs.length < 2 || chance.maybe(0.1) ? { npc: npc(chance) } : null),
  },
  "edit-npc": on(3, npcs, ({ id, health }, { chance }) => ({
    npcId: id,
    changes: chance.pick([
      { level: chance.between(1, 7) },
      { health: chance.between(0, health?.max ?? 1) },
      { maxHealth: chance.between(1, 12) },
      { known: chance.maybe(0.6) },
      { levelRevealed: chance.maybe(0.6), healthRevealed: chance.maybe(0.6) },
      { armed: INTRUSION },
    ]),
    reason: WORDS,
  })),
  "remove-npc": on(6, npcs, ({ id, fallen }, { chance }) => (fallen || chance.maybe(0.2) ? { npcId: id } : null)),
  "place-modifier": on(3, holders, ({ id }, { chance }) => ({ holderId: id, effect: lastingEffect(chance) })),
  "remove-modifier": on(
    1,
    (seat) => holders(seat).flatMap(({ id, modifiers }) => modifiers.map((each) => ({ id, modifierId: each.id }))),
    ({ id, modifierId }) => ({ holderId: id, modifierId }),
  ),

  "set-character-types": on(
    1,
    ({ view }) => view.header.types,
    (type, { chance, view }) => ({
      types: [
        ...chance.some(0.8, view.header.types).filter(({ id }) => id !== "own"),
        { ...type, id: "own", name: "Own", freeEdge: chance.between(0, 2) },
      ],
    }),
  ),
  advance: on(
    3,
    ({ characters, chance }) => characters.filter(({ sheet }) => sheet.xp >= ADVANCE.xp || chance.maybe(0.05)),
    ({ id }, { chance }) => ({ characterId: id, step: step(chance) }),
  ),
  "offer-benefit": on(1, castOf, ({ id }, { chance }) => ({
    characterId: id,
    benefit: { name: chance.pick(["Home", "Contact"]), xp: chance.between(1, 3), onSheet: chance.maybe(0.5) },
  })),
  "answer-benefit": on(20, owed("benefit"), ({ decisionId }, { chance }) => ({
    decisionId,
    accept: chance.maybe(0.7),
  })),
} satisfies Partial<Movers>;

/** A character as the guided creator hands it in. */
function guided({ chance, view }: Seat): CommandInput<"create-character"> {
  const type = chance.pick(view.header.types);
  const choices = {
    points: spread(chance, CREATION_POINTS),
    edge: spread(chance, type.freeEdge),
    extra: perStat(() => chance.between(-1, 2)),
  };
  const stats = startingStats(type, choices);
  return { sheet: { ...sheet(chance), ...stats, pools: stats.maxPools }, guided: { ...choices, typeId: type.id } };
}

function step(chance: Chance): Step {
  return chance.pick<Step>([
    { kind: "pools", points: spread(chance, ADVANCE.poolPoints) },
    { kind: "edge", stat: chance.pick(STATS) },
    { kind: "effort" },
    { kind: "skill", name: chance.pick(TITLES) },
    { kind: "other", name: "Knack", text: WORDS },
  ]);
}

function spread(chance: Chance, points: number): PerStat {
  const placed = Array.from({ length: points }, () => chance.pick(STATS));
  return perStat((stat) => placed.filter((each) => each === stat).length);
}

type SheetInput = CommandInput<"create-character">["sheet"];

const ARROWS = "Arrows";

const SKILLS = [
  ...TITLES,
  "Speed defence",
  "Initiative",
  "Healing",
  "Running",
  "Blades",
  "Smithing",
  "Swimming",
  "High gravity",
];

/** Some start frail, so that the damage track comes into play within a short game. */
function sheet(chance: Chance): SheetInput {
  const between = (min: number, max: number): PerStat => perStat(() => chance.between(min, max));
  const pools = chance.maybe(0.25) ? between(2, 6) : between(7, 16);
  return {
    name: chance.pick(["Ash", "Briar", "Cinder", "Dune"]),
    description: "",
    descriptor: "",
    type: "",
    focus: "",
    tier: chance.between(1, 3),
    effort: chance.between(1, 3),
    xp: chance.between(0, chance.maybe(0.2) ? 20 : 4),
    pools,
    maxPools: pools,
    edge: between(0, 2),
    track: "hale",
    recoveries: chance.between(0, 3),
    skills: chance
      .some(0.45, SKILLS)
      .map((name) => ({ name, level: chance.pick(["trained", "trained", "specialized", "inability"]) })),
    abilities: chance.several(0.5, ["Ward", "Surge", "Feint"]).map((name) => ability(chance, name)),
    attacks: attacks(chance),
    armor: chance.some(0.4, [
      {
        name: "Mail",
        rating: 2,
        speedCost: 1,
        suit: true,
        worn: chance.maybe(0.9),
        ...withEffects(chance, 0.2, ["always"]),
      },
      { name: "Shield", rating: 0, speedCost: 0, suit: false, worn: true, shield: true },
    ]),
    gear: chance
      .some(0.6, [TOOLS, "Rope", ARROWS])
      .map((name) => ({ name, quantity: chance.between(1, 3), note: "", ...withEffects(chance, 0.1, ["always"]) })),
    cypherLimit: chance.between(1, 3),
    money: chance.between(0, 9),
    notes: "",
  };
}

function ability(chance: Chance, name: string): Sheet["abilities"][number] {
  return {
    name,
    cost: chance.between(0, 4),
    pool: chance.pick(STATS),
    eases: chance.pick([0, 0, 1, 2]),
    text: WORDS,
    ...(chance.maybe(0.1) && { xp: 1 }),
    ...withEffects(chance, 0.75, [chance.pick(["always", "move", "move", "action", "action", "hit"])]),
  };
}

function attacks(chance: Chance): SheetInput["attacks"] {
  const weight = chance.pick(WEIGHTS);
  const weapon = {
    weight,
    damage: WEAPON_DAMAGE[weight],
    practiced: chance.maybe(0.85),
    cost: 0,
    pool: "might",
  } as const;
  const power = { kind: "ability", weight: null, range: "short", practiced: true, pool: "intellect" } as const;
  const said = (): object => withEffects(chance, 0.3, ["hit", "hit", "always", "move"]);
  const inflicts = chance.maybe(0.5) ? affliction(chance) : null;
  return chance.several<SheetInput["attacks"][number]>(0.65, [
    { ...weapon, name: "Blade", kind: "melee", range: "immediate", skill: "Blades", ...said() },
    {
      ...weapon,
      name: "Bow",
      kind: "ranged",
      range: "long",
      ...said(),
      ...(chance.maybe(0.3) && { ammunition: ARROWS }),
    },
    {
      ...power,
      name: "Ray",
      damage: 3,
      cost: 1,
      harms: chance.pick(["might", "intellect"]),
      inflicts,
      ignoresArmor: chance.maybe(0.3),
    },
    { ...power, name: "Burst", damage: 2, cost: 3, area: true, minimum: chance.between(0, 1), ...said() },
  ]);
}

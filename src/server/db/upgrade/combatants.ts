import { mapValues, type Old, type Step } from "./step.ts";

// Format 1 kept a character's part in a fight on the character, as `fighter`, and an NPC's on the NPC, as `foe`.

export const combatants: Step = {
  state: (state) => {
    const holders: Old[] = [...Object.values<Old>(state.characters), ...Object.values<Old>(state.npcs)];
    const all = holders.flatMap(({ id, fighter, foe }) => combatant(id, fighter ?? foe) ?? []);
    const inFight = (id: string): Old =>
      Object.fromEntries(all.filter(({ sceneId }) => sceneId === id).map((each) => [each.id, each]));
    return {
      ...state,
      characters: mapValues(state.characters, ({ fighter: _, ...character }) => character),
      npcs: mapValues(state.npcs, ({ foe: _, ...npc }) => npc),
      fights: mapValues(state.fights, (fight) => ({ ...fight, excused: [], combatants: inFight(fight.id) })),
    };
  },
  entry: (card) => ({
    ...card,
    ...(card.applied && { applied: card.applied.map(delta) }),
    ...(card.consequences && { consequences: card.consequences.map(delta) }),
  }),
};

function delta(old: Old): Old {
  const { kind, field, holderId, from, to } = old;
  if (kind !== "noted" || (field !== "fighter" && field !== "foe")) return old;
  return { ...old, field: "combatant", from: combatant(holderId, from), to: combatant(holderId, to) };
}

function combatant(id: string, part: Old | null): Old | null {
  if (!part) return null;
  const { escaped, ...rest } = part;
  const blank = {
    initiative: null,
    distance: "immediate",
    distances: {},
    underway: null,
    interposedIn: null,
    attacked: null,
  };
  return escaped === undefined
    ? { id, side: "foes", controllerId: null, ...blank, ...rest }
    : { id, side: "party", controllerId: id, status: escaped ? "escaped" : "fighting", ...blank, ...rest };
}

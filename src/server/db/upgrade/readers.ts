import { mapDeep, mapValues, type Old, type Step } from "./step.ts";

// In format 1, a character that was handed over without its old whispers had an address, which followed its id in every
// audience from then on.

export const ADDRESS = "address-after-hand-over-";

/**
 * An address whose character was taken off the whisper is left behind. It is dropped, or falls to the reader before it,
 * who never had that hand-over, so it gives and takes nothing.
 */
export function upgradeAudience(old: readonly string[]): { audience: string[]; handOvers?: Record<string, string> } {
  const audience = old.filter((id) => !id.startsWith(ADDRESS));
  const handOvers = audience.flatMap((id) => {
    const next = old[old.indexOf(id) + 1];
    return next?.startsWith(ADDRESS) ? [[id, next.slice(ADDRESS.length)]] : [];
  });
  return { audience, ...(handOvers.length > 0 && { handOvers: Object.fromEntries(handOvers) }) };
}

/** Modifiers and conditions have audiences of their own, also where a card's ledger holds them. */
function withReaders(value: Old): Old {
  return mapDeep(value, (item) =>
    Array.isArray(item.audience) ? { ...item, ...upgradeAudience(item.audience) } : item,
  );
}

export const readers: Step = {
  entry: withReaders,
  state: (state) => ({
    ...state,
    npcs: withReaders(state.npcs),
    characters: mapValues(state.characters, ({ address, ...character }) => ({
      ...withReaders(character),
      handOverId: address.startsWith(ADDRESS) ? address.slice(ADDRESS.length) : null,
    })),
  }),
};

import { groupsOf } from "../../../referee/fights/groups.ts";
import { capital } from "../../ui/format.ts";
import { joined, type Sentence } from "./brief.ts";
import type { CardView } from "./kinds.ts";
import type { Wording } from "./wording.ts";

// The folded line that NPCs' attacks share, whether on characters or on companions.

/** "La Madre ataca a Oria · Cría × 8 atacan a Teo y Bruma". The cards name their attackers' groups, which may since have left. */
export function strikes(cards: readonly CardView[], { t, list, name }: Wording): Sentence {
  const attacks = cards.flatMap((card) => {
    if (card.kind === "companion" && card.deed.kind === "attacked")
      return { ...card.deed.npc, ...(card.deed.group && { group: card.deed.group }), target: card.companion.name };
    return card.kind === "strike"
      ? { ...card.attacker, ...(card.group && { group: card.group }), target: name(card.characterId) }
      : [];
  });
  const parts = groupsOf(attacks).map((group) => {
    const count = new Set(group.members.map(({ id }) => id)).size;
    const targets = list([...new Set(group.members.map(({ target }) => target))]);
    const npc = count > 1 ? group.name : group.members[0].name;
    return capital(t("chronicle.brief.attacks", { npc, count, targets }));
  });
  return { text: joined(parts) };
}

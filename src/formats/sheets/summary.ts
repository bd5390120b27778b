import type { Sheet } from "../../contract/characters/sheet.ts";
import { type Imported, UnknownItem } from "../../contract/formats/character-file.ts";
import type { ItemDetails } from "../../contract/items/item.ts";
import { type Stat, wornArmor } from "../../rules/index.ts";
import { abilityArmor, abilityAttacks } from "./draft/granted.ts";

type Item = (ItemDetails & { identified: true }) | UnknownItem;
type Pool = Readonly<Record<"current" | "max" | "edge", number>>;
type Report = Pick<Imported, "source" | "notices"> & { readonly secretNotices: number };

export interface PcSummary extends Report, Omit<Sheet, "pools" | "maxPools" | "edge" | "skills" | "armor"> {
  readonly kind: "pc";
  readonly pools: Readonly<Record<Stat, Pool>>;
  /** The sheet's, and then those that give no step and so go into its notes. */
  readonly skills: readonly (Sheet["skills"][number] | { name: string; level: "practiced" })[];
  readonly armor: number;
  readonly protection: Sheet["armor"];
  readonly cyphers: readonly Item[];
  readonly artifacts: readonly Item[];
  readonly otherItems: readonly Item[];
  readonly hasGmNotes: boolean;
}

interface NpcSummary extends Report, Record<"level" | "damage" | "armor", number> {
  readonly kind: "npc";
  readonly name: string;
  readonly description: string;
  readonly health: Omit<Pool, "edge">;
  readonly notes: string;
}

export type Summary = PcSummary | NpcSummary;

/** An import laid out for reading. A PC's is what its player may see; an NPC's is for a GM. */
export function summarize(imported: Imported): Summary {
  const { kind, source } = imported;
  const notices = imported.notices.filter(({ secret }) => kind === "npc" || !secret);
  const report = { source, notices, secretNotices: imported.notices.length - notices.length };
  if (kind === "npc") {
    const { name, description, level, health, maxHealth, damage, armor, notes } = imported.body.npc;
    return {
      kind,
      name,
      description,
      level,
      health: { current: health, max: maxHealth },
      damage,
      armor,
      notes,
      ...report,
    };
  }

  const { pools, maxPools, edge, skills, armor, ...sheet } = imported.body.sheet;
  const pool = (stat: Stat): Pool => ({ current: pools[stat], max: maxPools[stat], edge: edge[stat] });
  const practiced = notices.filter(({ code }) => code === "no-step");
  const protection = [...armor, ...abilityArmor(sheet.abilities)];
  const items = imported.body.items.map(asCarried);
  return {
    kind,
    ...sheet,
    pools: { might: pool("might"), speed: pool("speed"), intellect: pool("intellect") },
    skills: [...skills, ...practiced.map(({ name }) => ({ name: name ?? "", level: "practiced" as const }))],
    attacks: [...sheet.attacks, ...abilityAttacks(sheet.abilities)],
    armor: wornArmor(protection),
    protection,
    cyphers: items.filter((item) => item.kind === "cypher"),
    artifacts: items.filter((item) => item.kind === "artifact"),
    otherItems: items.filter((item) => item.kind !== "cypher" && item.kind !== "artifact"),
    hasGmNotes: imported.secrets.gmNotes,
    ...report,
  };
}

function asCarried(item: ItemDetails): Item {
  return item.identified ? { ...item, identified: true } : UnknownItem.parse(item);
}

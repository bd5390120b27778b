import type { Wound } from "../../../../contract/fights/cards.ts";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import { groupsOf } from "../../../../referee/fights/groups.ts";
import { DAMAGE_KINDS, succeeded } from "../../../../rules/index.ts";
import { type Brief, joined, leftBy, type Sentence } from "../../../kit/entries/brief.ts";
import type { CardView } from "../../../kit/entries/kinds.ts";
import { strikes } from "../../../kit/entries/strikes.ts";
import type { Wording } from "../../../kit/entries/wording.ts";
import { damageText } from "../../../kit/entries/wound.ts";

// The short lines that several of a fight's cards share.

type Task = EntryOf<"task">;

const tasksIn = (cards: readonly CardView[]): Task[] => cards.filter((card) => card.kind === "task");
const won = ({ outcome }: Task): boolean => outcome !== null && succeeded(outcome);
const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** "4 de daño, aturdimiento, lesionado". */
export function harmText(wounds: readonly Wound[], wording: Wording): string {
  const { t } = wording;
  const damage = DAMAGE_KINDS.map((kind) => {
    const points = wounds.reduce((sum, wound) => sum + (wound.kind === kind ? wound.dealt : 0), 0);
    return points > 0 && damageText(points, kind, wording);
  });
  const track = wounds.findLast((wound) => wound.track)?.track;
  return distinct([...damage, ...leftBy(wounds, wording), track && t(`words.track.${track}`)].filter(Boolean)).join(
    ", ",
  );
}

/** "Teo y Oria se adelantan · Bruma va después". */
export function initiatives(cards: readonly CardView[], { t, list, name }: Wording): Sentence {
  const parts = (["early", "late"] as const).map((when) => {
    const rolls = tasksIn(cards).filter((task) => won(task) === (when === "early"));
    const names = list(rolls.map(({ characterId }) => name(characterId)));
    return rolls.length > 0 && t(`chronicle.brief.${when}`, { names, count: rolls.length });
  });
  return { text: joined(parts) };
}

/** "Teo esquiva 2 de 3 ataques · 3 de daño". */
function defences(verb: "dodges" | "resists"): NonNullable<Brief["together"]> {
  return (cards, wording) => {
    const tasks = tasksIn(cards);
    const parts = distinct(tasks.map(({ characterId }) => characterId)).map((id) => {
      const own = tasks.filter(({ characterId }) => characterId === id);
      const [count, total] = [own.filter(won).length, own.length];
      const share = count === total ? "all" : count === 0 ? "none" : "some";
      return wording.t(`chronicle.brief.${verb}.${share}`, { name: wording.name(id), count, total });
    });
    const wounds = tasks.flatMap(({ purpose }) => (purpose.kind === "defence" && purpose.wound) || []);
    return { text: joined(parts), harm: harmText(wounds, wording) };
  };
}

export const dodges = defences("dodges");
export const resistances = defences("resists");

export function briefStrike({ status, follows, opposed }: EntryOf<"strike">, { t }: Wording): Brief {
  if (status === "withdrawn") return { details: [t("chronicle.strike.withdrawn")] };
  return follows || opposed !== null ? {} : { together: strikes };
}

export function briefHit({ wound, status, cause, label }: EntryOf<"hit">, wording: Wording): Brief {
  const details = [cause === "hazard" && label, status !== "dealt" && wording.t(`chronicle.hit.${status}`)];
  return { details, harm: status === "withheld" ? "" : harmText([wound], wording) };
}

/** "La Madre y Cría × 8 entran en combate". */
function deeds(kind: "join" | "move" | "flee" | "surrender"): NonNullable<Brief["together"]> {
  return (cards, { t, list }) => {
    const all = cards.flatMap((card) => (card.kind === "deed" ? card.npcs : []));
    const npcs = [...new Map(all.map((npc) => [npc.id, npc])).values()];
    const names = groupsOf(npcs).map(({ name, members }) =>
      members.length > 1 ? `${name} × ${members.length}` : members[0].name,
    );
    return { text: t(`chronicle.deed.${kind}`, { npc: list(names), count: npcs.length }) };
  };
}

const DEEDS = { join: deeds("join"), move: deeds("move"), flee: deeds("flee"), surrender: deeds("surrender") };

/** What says more than who did it, such as the GM's words or a side, keeps a line to itself. */
export function briefDeed(card: EntryOf<"deed">, wording: Wording): Brief {
  const { deed } = card;
  if (deed.kind === "clash" || deed.kind === "blocked") return {};
  if (deed.kind === "other") return { details: [deed.label] };
  const together = DEEDS[deed.kind];
  const more = "label" in deed ? deed.label : deed.side && wording.t(`chronicle.deed.side.${deed.side}`);
  return { ...together([card], wording), details: [more], together: more ? undefined : together };
}

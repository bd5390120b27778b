import type { Wound } from "../../contract/fights/cards.ts";
import type { EntryView } from "../../contract/game/entries.ts";
import type { Away, Belonging, CharacterNews } from "../../contract/site/away.ts";
import { STATS, TRACK } from "../../rules/index.ts";
import { viewPages } from "../../table/index.ts";
import { readableEntries, viewEntries } from "../store/entries.ts";
import type { Look } from "../store/seats.ts";
import { type Figures, type Glimpse, glimpsesOf } from "./visits.ts";

/** The entries of an absence that are gone through, however long it was. Only those that the member may read count. */
const LOOKED_AT = 500;

/** It compares two glimpses of the member's own view, and names only what the view still holds. */
export async function awayOf(look: Look, now: number): Promise<Away> {
  const { departed, arrived, latest } = await glimpsesOf(look, now);
  const { cards, partial } = departed ? await cardsBetween(look, departed, arrived) : { cards: [], partial: false };
  const characters = Object.entries(latest.characters).flatMap(([id, figures]) => {
    // One that was not there on arriving has been made during this visit.
    if (!figures || !Object.hasOwn(arrived.characters, id)) return [];
    const [before, after] = [departed?.characters[id], arrived.characters[id]];
    const news = before && after ? newsOf(id, before, after, cards) : newsOf(id, null, after ?? figures, []);
    return isNews(news) ? [news] : [];
  });

  const fresh = (idsIn: (glimpse: Glimpse) => readonly string[]): string[] => {
    const [known, found] = [new Set(idsIn(departed ?? arrived)), new Set(idsIn(arrived))];
    return idsIn(latest).filter((id) => found.has(id) && !known.has(id));
  };
  // Whoever is new to the game or to a character needs the whole story. The GM wrote it.
  const told = characters.some(({ takenOver }) => takenOver) ? undefined : departed?.scenes;
  const { gm } = look.viewer;
  const lapses = (kind: keyof Away["lapsed"]): number =>
    (arrived.lapsed?.[kind] ?? 0) - (departed?.lapsed?.[kind] ?? 0);
  const peopleIds = fresh((glimpse) => [
    ...Object.keys(glimpse.characters).filter((id) => !latest.characters[id]),
    ...glimpse.npcIds,
  ]);
  const partIds = new Set(fresh((glimpse) => glimpse.partIds ?? []));
  const people = new Set(peopleIds);
  const pageIds = Object.values(look.state.pages)
    .filter(({ id, parts }) => !people.has(id) && parts.some((part) => partIds.has(part.id)))
    .map(({ id }) => id);
  return {
    lastVisitAt: departed?.at ?? null,
    characters,
    lapsed: { reply: lapses("reply"), offer: lapses("offer") },
    partial,
    peopleIds,
    pages: viewPages(look.state, look.viewer, pageIds).map(({ id, name }) => ({ id, name })),
    sceneIds: fresh(({ scenes }) => Object.keys(scenes)),
    recapIds: Object.entries(latest.scenes).flatMap(([id, recap]) => (!gm && recap && recap !== told?.[id] ? id : [])),
  };
}

/** Those written meanwhile, and those that were waiting for the member's answer when they left. */
async function cardsBetween(look: Look, from: Glimpse, to: Glimpse): Promise<{ cards: EntryView[]; partial: boolean }> {
  const rows = await readableEntries(look)
    .select(["id", "last_step"])
    .where("position", ">", from.position)
    .where("position", "<=", to.position)
    .orderBy("position", "desc")
    .limit(LOOKED_AT + 1)
    .execute();
  const written = rows.slice(0, LOOKED_AT).flatMap(({ id, last_step }) => (last_step === null ? [] : id));
  const ids = [...written, ...from.intrusionIds.filter((id) => !to.intrusionIds.includes(id))];
  const cards = ids.length === 0 ? [] : await viewEntries(look, (where) => where("id", "in", ids));
  return { cards, partial: rows.length > LOOKED_AT };
}

type Deeds = CharacterNews["deeds"];

function deedsOf(characterId: string, cards: readonly EntryView[]): Deeds {
  const deeds: Deeds = [];
  for (const card of cards) {
    if (!("characterId" in card) || card.characterId !== characterId || card.voided) continue;
    const by = card.kind === "intrusion" && card.status === "defaulted" ? "default" : card.by;
    const deed = deedOf(card);
    if (!by || !deed) continue;
    const same = deeds.find((each) => each.by === by && each.deed === deed);
    if (same) same.count += 1;
    else deeds.push({ by, deed, count: 1 });
  }
  return deeds;
}

/** Null for a card that only follows from a deed. */
function deedOf(card: EntryView): Deeds[number]["deed"] | null {
  if (card.kind === "manoeuvre") return card.kind;
  if (card.kind === "companion") return ["joins", "leaves", "attacked"].includes(card.deed.kind) ? null : card.kind;
  if (card.kind === "intrusion") return card.status === "open" || card.status === "withdrawn" ? null : card.kind;
  if (card.kind !== "task") return null;
  const { kind } = card.purpose;
  return kind === "initiative" || kind === "defence" || kind === "attack" ? kind : "roll";
}

function woundsOf(characterId: string, cards: readonly EntryView[]): CharacterNews["wounds"] {
  const harms = cards.flatMap((card) => harmsOn(card, characterId)).filter(({ dealt, track }) => dealt > 0 || track);
  if (harms.length === 0) return null;
  return {
    count: harms.length,
    points: harms.reduce((total, { dealt }) => total + dealt, 0),
    worst: TRACK.findLast((step) => harms.some(({ track }) => track === step)) ?? null,
  };
}

function harmsOn(card: EntryView, characterId: string): Pick<Wound, "dealt" | "track">[] {
  if ("voided" in card && card.voided) return [];
  if (card.kind === "hit") return card.characterId === characterId && card.status === "dealt" ? [card.wound] : [];
  const harms = (("fallen" in card && card.fallen) || [])
    .filter(({ holder }) => holder.id === characterId)
    .map(({ moved, track }) => ({ dealt: -STATS.reduce((total, stat) => total + (moved?.[stat] ?? 0), 0), track }))
    .filter(({ dealt }) => dealt > 0);
  const defence = card.kind === "task" && card.characterId === characterId ? card.purpose : null;
  return defence?.kind === "defence" && defence.wound ? [defence.wound, ...harms] : harms;
}

function newsOf(id: string, before: Figures | null, after: Figures, cards: readonly EntryView[]): CharacterNews {
  const changed = (from: number | undefined, to: number): CharacterNews["xp"] =>
    from === to ? null : { from: from ?? null, to };
  return {
    id,
    takenOver: before === null,
    pools: STATS.flatMap((stat) => {
      const change = changed(before?.pools[stat], after.pools[stat]);
      return change ? { ...change, stat, max: after.maxPools[stat] } : [];
    }),
    track: after.track === (before?.track ?? "hale") ? null : after.track,
    wounds: woundsOf(id, cards),
    xp: changed(before?.xp, after.xp),
    money: changed(before?.money, after.money),
    gained: surplus(after.belongings, before?.belongings ?? {}),
    lost: surplus(before?.belongings ?? {}, after.belongings),
    deeds: deedsOf(id, cards),
  };
}

function surplus(these: Figures["belongings"], those: Figures["belongings"]): Belonging[] {
  return Object.entries(these)
    .map(([key, thing]) => ({ ...thing, quantity: thing.quantity - (those[key]?.quantity ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
}

function isNews({ pools, track, wounds, xp, money, gained, lost, deeds }: CharacterNews): boolean {
  return [track, wounds, xp, money].some(Boolean) || [pools, gained, lost, deeds].some(({ length }) => length > 0);
}

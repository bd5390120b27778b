import type { TFunction } from "i18next";
import {
  Clock,
  Coins,
  Gem,
  HeartCrack,
  HeartPulse,
  Hourglass,
  type LucideIcon,
  Sparkles,
  UserRound,
} from "lucide-react";
import type { Away, Belonging, CharacterNews } from "../../../contract/site/away.ts";
import { counted } from "../../kit/entries/wording.ts";
import type { Format } from "../../ui/format.ts";

export interface Line {
  readonly icon: LucideIcon;
  readonly text: string;
  /** It tells of a wound. */
  readonly grave?: boolean;
}

/** How many of a list are named; the rest are counted. */
export const NAMED = 8;

/** What became of a character, in fixed sentences. */
export function linesOf(news: CharacterNews, name: string, t: TFunction, format: Format): Line[] {
  const lines: Line[] = news.takenOver ? [{ icon: UserRound, text: t("away.takenOver", { name }) }] : [];
  if (news.wounds) {
    const { count, points, worst } = news.wounds;
    const hurt = t("away.hurt", { name, count, points });
    // Where they stand now has a line of its own.
    const passed = worst && worst !== "hale" && worst !== news.track;
    const text = passed ? t("away.worst", { hurt, track: t(`words.track.${worst}`) }) : hurt;
    lines.push({ icon: HeartCrack, text });
  }
  for (const { stat, from, to, max } of news.pools) {
    const fell = from !== null && to < from;
    // After a wound it may have been lower still.
    const way = from === null || news.wounds ? "is" : fell ? "down" : "up";
    const text = t(`away.pool.${way}`, { name, to, max, stat: t(`words.stat.${stat}`) });
    lines.push({ icon: HeartPulse, text, grave: fell });
  }
  if (news.track) {
    const text = t("away.track", { name, track: t(`words.track.${news.track}`) });
    lines.push({ icon: HeartPulse, text, grave: news.track !== "hale" });
  }
  for (const by of ["order", "default", "gm"] as const) {
    const deeds = news.deeds
      .filter((each) => each.by === by)
      .map(({ deed, count }) => t(`away.deed.${deed}`, { count }));
    if (deeds.length > 0) lines.push({ icon: Clock, text: t(`away.by.${by}`, { name, deeds: format.list(deeds) }) });
  }
  for (const [what, icon] of [
    ["xp", Sparkles],
    ["money", Coins],
  ] as const) {
    const change = news[what];
    if (!change) continue;
    const { from, to } = change;
    const text = from === null ? t(`away.${what}.is`, { name, to }) : t(`away.${what}.changed`, { name, from, to });
    lines.push({ icon, text });
  }
  for (const [key, things] of [
    [news.takenOver ? "carries" : "gained", news.gained],
    ["lost", news.lost],
  ] as const) {
    if (things.length === 0) continue;
    const names = things.slice(0, NAMED).map((thing) => thingText(thing, t));
    if (things.length > NAMED) names.push(t("away.more", { total: things.length - NAMED }));
    lines.push({ icon: Gem, text: t(`away.${key}`, { name, things: format.list(names) }) });
  }
  return lines;
}

/** What ended without the member's answer, if anything did. */
export function lapsedLines(lapsed: Away["lapsed"], t: TFunction, format: Format): Line[] {
  const turns = (["reply", "offer"] as const)
    .filter((kind) => lapsed[kind] > 0)
    .map((kind) => t(`away.lapse.${kind}`, { count: lapsed[kind] }));
  return turns.length > 0 ? [{ icon: Hourglass, text: t("away.lapsed", { turns: format.list(turns) }) }] : [];
}

function thingText({ kind, name, identified, quantity }: Belonging, t: TFunction): string {
  const text = counted(name || kind === "gear" ? name : t(`words.itemKind.${kind}`), quantity);
  return identified ? text : t("away.unidentified", { name: text });
}

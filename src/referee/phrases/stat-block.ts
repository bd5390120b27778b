import { LIMITS } from "../../contract/common/limits.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import { fold } from "../text/fold.ts";

// A block comes in full, under headings, or as one line: "level 3, stealth as level 5; health 12; Armor 1".
// Its words are few and never clash, so both languages are read at once.

type OtherLevel = NpcDetails["otherLevels"][number];

/** A figure that the text does not state is left out. The others are as it states them, even past a creature's limits. */
export interface StatBlock {
  readonly level?: number;
  readonly health?: number;
  readonly damage?: number;
  readonly armor?: number;
  /** Always fit for a creature: a level past the scale is the nearest on it. */
  readonly otherLevels: OtherLevel[];
}

const HEADINGS = {
  level: "level|nivel",
  health: "health|salud",
  damage: "damage inflicted|damage|da[ñn]o que inflige|da[ñn]o infligido|da[ñn]o",
  armor: "armou?r|armadura",
  modifications: "modifications?|ajustes?|modificaciones|modificadores",
  combat: "combate?",
  other:
    "motives?|environment|movement|interaction|use|loot|gm intrusions?|motivaci[óo]n|motivos?|entorno|" +
    "movimiento|interacci[óo]n|uso|bot[íi]n|(?:intromisi|intrusi)(?:[óo]n|ones) del? (?:dj|dm|gm)",
};
type Heading = keyof typeof HEADINGS;
const HEADING_NAMES = Object.keys(HEADINGS) as Heading[];
const HEADING = new RegExp(`(?:${HEADING_NAMES.map((name) => `(${HEADINGS[name]})`).join("|")}) ?:`, "gi");

/** "Wolf 3 (9)": a level and its target number. */
const TITLE = /\b(\d{1,2}) ?\((\d{1,2})\)/;
const OPENING = /(?:^|[\n:.(] ?)(?:level|nivel) (\d{1,2})(?= ?(?:[,;.()\n]|$))/i;
const FIRST_WORDS = /^[^.:;]{0,80}?\b(?:level|nivel) (\d{1,2})(?= ?(?:[,;.()\n]|$))/i;
const IN_LINE = {
  health: /\b(?:health|salud) (\d{1,3})|[,;] (\d{1,3}) (?:health|de salud)\b/i,
  armor: /[,;.] (?:armou?r|armadura) (\d{1,3})|[,;] (\d{1,3}) (?:armou?r|de armadura)\b/i,
  damage:
    /(?:[,;] damage|damage inflicted|[,;] da[ñn]o|da[ñn]o que inflige) (\d{1,3})|(?:inflicts?|deals?|inflige|infligen|causarles?) (\d{1,3}) (?:points? of |puntos? de )?(?:damage|da[ñn]o)(?! (?:each|per|cada|por) )/i,
};

/** The first group follows its tasks, and the second comes before them. */
const MARK =
  /\b(?:as(?: an?| if)?|at|a|como(?: de| un)?|(?<=(?:^|, )\p{L}{1,20} )de) (?:level|nivel) (\d{1,2})\b|(?<!\bde )\b(?:level|nivel) (\d{1,2}) (?:for|in|para|en|al) /giu;
const REASON =
  / (?:due to|because|thanks to|when|while|debido|gracias|a causa|cuando|mientras|po[re] (?:el|la|su)s?) .*/i;
const JOINT = /,? (?:and|or|y|e|o) |, /i;
const FILLER =
  /^(?:(?:and|y|all|the|makes|tod[ao]s|l[ao]s?|el|(?:tasks|actions) (?:related to|involving)|ability to|capacidad (?:de|para)|(?:tareas|tiradas) (?:relacionadas con|que implican|de)) )+| (?:tasks?|rolls|actions)$/gi;
/** What follows one of these is more of the same task: resisting "lies and tricks" is no skill at tricks. */
const GOVERNS = /\b(?:resist|through|a traves|detect|knowledge of|conocimientos? de)/;
const STAT = /^(?:might|speed|intellect|vigor|velocidad|intelecto)$/i;
const DEFENCE = /^(?:\p{L}+( defen[sc]e)|(defen[sz]a (?:por|de|en) )\p{L}+)$/iu;

/** Every attack on a creature meets one level, which is that of its Speed defence. */
const USES: readonly (readonly [OtherLevel["when"], RegExp])[] = [
  ["attacking", /^(?:attacks?|attacking|atacar?|ataques?)$/],
  [
    "attacked",
    /^(?:(?:speed )?defen[sc]es?|defends?|defen[sz]as?(?: (?:por|de|en) velocidad)?|(?:se )?defiende|defenderse)$/,
  ],
  ["speed", /^(?:initiative|iniciativa)$/],
];

/** fight.npc: what a creature's stat block states, in Spanish or English, with or without its line breaks. */
export function readStatBlock(pasted: string): StatBlock {
  const text = tidy(pasted);
  const { lead, sections } = split(text);
  const full = [sections.health, sections.damage, sections.modifications].some((section) => section !== undefined);
  // In a full block such a line is that of a minion or a variant, unless it comes first.
  const opening = full ? FIRST_WORDS.exec(lead) : OPENING.exec(text);
  const line = opening && !full ? firstLine(text.slice(opening.index + opening[0].length)) : "";
  const [, titled, target] = TITLE.exec(lead) ?? [];
  const figures = {
    level: leading(sections.level) ?? (Number(titled) * 3 === Number(target) ? titled : opening?.[1]),
    health: leading(sections.health) ?? firstGroup(IN_LINE.health, line),
    damage: leading(sections.damage) ?? firstGroup(IN_LINE.damage, line),
    armor: leading(sections.armor) ?? firstGroup(IN_LINE.armor, line),
  };
  const stated = Object.entries(figures).flatMap(([name, figure]) => (figure ? [[name, Number(figure)] as const] : []));
  return { ...Object.fromEntries(stated), otherLevels: otherLevelsIn(sections.modifications ?? line) };
}

/** What a full block says under its damage and of its combat. A short one is all about its fighting. */
export function fightingIn(pasted: string): { readonly damage: string; readonly combat: string } {
  const text = tidy(pasted);
  const { damage, combat } = split(text).sections;
  return { damage: damage ?? "", combat: combat ?? (damage === undefined && OPENING.test(text) ? text : "") };
}

function tidy(pasted: string): string {
  return pasted
    .replace(/[*_\uFEFF]/g, "")
    .replace(/\s+/g, (space) => (/[\r\n]/.test(space) ? "\n" : " "))
    .replace(/n\u0303/gi, "ñ")
    .replace(/o\u0301/gi, "ó")
    .trim();
}

/** What comes before any heading, and what follows the first of each. */
function split(text: string): { lead: string; sections: Partial<Record<Heading, string>> } {
  // Lines that were run together leave a heading stuck to the word before, and only its capital tells it.
  const found = [...text.matchAll(HEADING)].filter(
    ({ 0: words, index }) => /^\p{Lu}/u.test(words) || !/\p{L}/u.test(text[index - 1] ?? ""),
  );
  const sections: Partial<Record<Heading, string>> = {};
  for (const [at, match] of found.entries()) {
    const name = HEADING_NAMES.find((_, group) => match[group + 1]) ?? "other";
    sections[name] ??= text.slice(match.index + match[0].length, found[at + 1]?.index).trim();
  }
  return { lead: text.slice(0, found[0]?.index), sections };
}

/** Text from a printed page breaks anywhere, so a line goes on unless the next one starts a sentence. */
function firstLine(text: string): string {
  return text
    .split(/\n(?=\(?\p{Lu}\p{Ll}[^\n:]{0,40}:)|(?<=\.)\n/u, 1)
    .join("")
    .replaceAll("\n", " ");
}

function leading(section = ""): string | undefined {
  return /^\d{1,3}(?![\dd])/.exec(section)?.[0];
}

function firstGroup(pattern: RegExp, text: string): string | undefined {
  return pattern.exec(text)?.slice(1).find(Boolean);
}

function otherLevelsIn(text: string): OtherLevel[] {
  const clauses = firstLine(text.slice(0, LIMITS.text))
    .replace(/ ?\([^()]*\)/g, "")
    .split(/[;.]/);
  const levels = new Map<string, OtherLevel>();
  for (const clause of clauses) {
    const marks = [...clause.matchAll(MARK)];
    let from = 0;
    for (const [at, { 0: mark, 1: after, 2: before, index }] of marks.entries()) {
      // Between two marks, what comes before the first comma is the reason for the earlier one.
      const earlier = clause.slice(from, index).replace(at > 0 ? /^[^,]*,/ : /^,/, "");
      from = index + mark.length;
      const level = Math.min(Math.max(Number(after ?? before), 1), LIMITS.difficulty);
      for (const task of tasksIn(after ? earlier : clause.slice(from, marks[at + 1]?.index))) {
        const when = USES.find(([, words]) => words.test(fold(task)))?.[0] ?? "named";
        const key = when === "named" ? fold(task) : when;
        if (!levels.has(key)) levels.set(key, { when, task: when === "named" ? task : "", level });
      }
    }
  }
  return [...levels.values()].slice(0, LIMITS.otherLevels);
}

function tasksIn(words: string): string[] {
  const list = words
    .replace(REASON, "")
    .trim()
    .replace(/,$| (?:and|y)$/i, "");
  const parts = list.split(JOINT).map((part) => part.replace(FILLER, "").trim());
  const defence = parts.map((part) => DEFENCE.exec(part)).find(Boolean);
  const single = !defence && parts.length === 2 && GOVERNS.test(fold(parts[0] ?? ""));
  return (single ? [list.replace(FILLER, "")] : parts)
    .map((task) => (defence && STAT.test(task) ? `${defence[2] ?? ""}${task}${defence[1] ?? ""}` : task))
    .map((task) => task.slice(0, LIMITS.name).trim())
    .filter((task) => task !== "");
}

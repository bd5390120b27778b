import type { Sheet } from "../../contract/characters/sheet.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { CommandInput } from "../../contract/game/commands.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { NO_ADVANCES } from "../../rules/index.ts";
import { TestTable } from "./table.ts";

type RatingInput = Partial<CommandInput<"offer-task">["rating"]>;
type CommitmentInput = CommandInput<"take-task">["commitment"];

export const AMBUSH = { teaser: "Something stirs", text: "The floor gives way" };

/** Pools of 10, no Edge, Effort 2 and 1 XP, unless the test says otherwise. */
export function sheet(name: string, changes: Partial<Sheet> = {}): Sheet {
  const full = { might: 10, speed: 10, intellect: 10 };
  return {
    name,
    description: "",
    descriptor: "",
    type: "",
    focus: "",
    tier: 1,
    advances: NO_ADVANCES,
    effort: 2,
    xp: 1,
    pools: full,
    maxPools: full,
    edge: { might: 0, speed: 0, intellect: 0 },
    track: "hale",
    recoveries: 0,
    skills: [],
    abilities: [],
    attacks: [],
    armor: [],
    gear: [],
    cypherLimit: 2,
    money: 0,
    notes: "",
    ...changes,
  };
}

export function words(text: string) {
  return {
    type: "doc" as const,
    content: [{ type: "paragraph" as const, content: [{ type: "text" as const, text }] }],
  };
}

/** The players p1, p2 and p3 with the approved characters `hero`, `ally` and `third`, and a scene for them all. */
export class Party extends TestTable {
  readonly hero: string;
  readonly ally: string;
  readonly third: string;
  readonly sceneId: string;

  constructor(hero: Partial<Sheet> = {}, settings: Partial<Settings> = {}) {
    super(settings);
    this.hero = this.seat("p1", sheet("Hero", hero));
    this.ally = this.seat("p2", sheet("Ally"));
    this.third = this.seat("p3", sheet("Third"));
    this.sceneId = this.do("gm", "create-scene", { scene: { name: "Quay" } });
  }

  npc(details: Partial<NpcDetails> = {}) {
    return this.do("gm", "create-npc", { npc: { ...plainNpc("Beast", details.level ?? 3), known: true, ...details } });
  }

  /** Offers the hero an open Might task of difficulty 4, unless the rating says otherwise. */
  offer(rating: RatingInput = {}, rest: Partial<CommandInput<"offer-task">> = {}) {
    this.do("gm", "offer-task", {
      sceneId: this.sceneId,
      title: "Climb",
      characterIds: [this.hero],
      rating: { stat: "might", difficulty: 4, disclosure: "open", ...rating },
      ...rest,
    });
    return { decisionId: this.decision("p1", "offer"), characterId: this.hero };
  }

  /** The hero takes such an offer with these dice; gives the id of the task's card. */
  task(rating: RatingInput, commitment: CommitmentInput, ...dice: number[]) {
    const offer = this.offer(rating);
    return this.dice(...dice).do("p1", "take-task", { ...offer, commitment });
  }

  answer(answer: "keep" | "reroll" | "ask", ...dice: number[]) {
    this.dice(...dice).do("p1", "answer-reroll", { decisionId: this.decision("p1", "reroll"), answer });
  }

  intrude() {
    return this.do("gm", "intrude", { sceneId: this.sceneId, characterId: this.hero, intrusion: AMBUSH });
  }

  answerIntrusion(accept: boolean, ...dice: number[]) {
    this.dice(...dice).do("p1", "answer-intrusion", { decisionId: this.decision("p1", "intrusion"), accept });
  }

  adjust(changes: CommandInput<"edit-character">["changes"], characterId = this.hero) {
    this.do("gm", "edit-character", { characterId, changes, reason: "Test" });
  }

  get might() {
    return this.sheet(this.hero).pools.might;
  }

  get xp() {
    return this.sheet(this.hero).xp;
  }

  get track() {
    return this.sheet(this.hero).track;
  }
}

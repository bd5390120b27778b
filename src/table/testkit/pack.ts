import type { CommandInput } from "../../contract/game/commands.ts";
import { Party } from "./party.ts";

export type ItemInput = CommandInput<"add-items">["items"][number];

export const VIAL: ItemInput = { kind: "cypher", name: "Mender", level: 4, text: "Knits flesh", appearance: "A vial" };
export const ROD: ItemInput = { kind: "artifact", name: "Sparker", level: 3, depletion: { atMost: 2, sides: 10 } };

export function materials(...levels: number[]): ItemInput[] {
  return levels.map((level) => ({ kind: "material", name: `Stuff ${level}`, level }));
}

/** A party, with shorthands for the hero's items and projects. */
export class Pack extends Party {
  /** Gives the id of the last of them. */
  give(...items: ItemInput[]) {
    this.do("gm", "add-items", { characterId: this.hero, items });
    return this.items().at(-1)?.id ?? "";
  }

  character(characterId = this.hero, memberId = "gm") {
    const character = this.view(memberId).characters.find(({ id }) => id === characterId);
    if (!character) throw new Error(`${memberId} sees no ${characterId}`);
    return character;
  }

  items(characterId = this.hero, memberId = "gm") {
    return this.character(characterId, memberId).items ?? [];
  }

  /** Such as "2 Mender". */
  carried(characterId = this.hero) {
    return this.items(characterId).map(({ quantity, known }) => `${quantity} ${known?.name}`);
  }

  get acting() {
    return { sceneId: this.sceneId, characterId: this.hero };
  }

  void(entryId: string) {
    return this.card("gm", "correction", this.do("gm", "void-action", { entryId, reason: "Slip" }));
  }

  rerate(entryId: string, difficulty: number) {
    const id = this.do("gm", "rerate-task", { entryId, difficulty, circumstances: [], reason: "Slip" });
    return this.card("gm", "correction", id);
  }

  setUp(goal: CommandInput<"set-up-project">["goal"], rest: Partial<CommandInput<"set-up-project">> = {}) {
    return this.do("gm", "set-up-project", { ...this.acting, goal, ...rest });
  }

  attempt(commitment: CommandInput<"work-project">["commitment"] = {}) {
    return { decisionId: this.decision("p1", "project"), commitment };
  }

  work(commitment: CommandInput<"work-project">["commitment"], ...dice: number[]) {
    return this.dice(...dice).do("p1", "work-project", this.attempt(commitment));
  }
}

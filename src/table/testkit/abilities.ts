import type { Sheet } from "../../contract/characters/sheet.ts";
import type { CommandInput } from "../../contract/game/commands.ts";
import type { Effect } from "../../rules/index.ts";
import { Skirmish } from "./skirmish.ts";

export function ability(name: string, effects?: Effect[], changes: Partial<Sheet["abilities"][number]> = {}) {
  return { name, cost: 0, pool: "intellect", eases: 0, text: "", ...(effects && { effects }), ...changes } as const;
}

/** The party, whose hero has a free ability called "Knack" with these effects, each used as an action unless it says not. */
export class Gifted extends Skirmish {
  constructor(effects: Effect[] = [], hero: Partial<Sheet> = {}) {
    const used = effects.map((effect): Effect => ({ when: "action", ...effect }));
    super({ abilities: [ability("Knack", used)], ...hero });
  }

  use(rest: Partial<CommandInput<"use-ability">> = {}, ...dice: number[]) {
    return this.dice(...dice).do("p1", "use-ability", { ...this.as("p1"), ability: "Knack", ...rest });
  }

  /** Gives the hero a level 4 cypher, and answers with its id. */
  give(effects: Effect[], item: Partial<CommandInput<"add-items">["items"][number]> = {}) {
    const items = [{ kind: "cypher", name: "Mender", level: 4, appearance: "A vial", effects, ...item } as const];
    this.do("gm", "add-items", { characterId: this.hero, items });
    return this.state.characters[this.hero].items.at(-1)?.id ?? "";
  }

  place(holderId: string | null, ...effects: Effect[]) {
    return this.do("gm", "place-effects", { holderId, label: "Ruling", effects });
  }

  /** The rest at this place among the day's four, with a 1 on the die. */
  rest(step: number) {
    if (this.sheet(this.hero).recoveries !== step) this.adjust({ recoveries: step });
    return this.dice(1).do("p1", "recover", { ...this.as("p1"), step });
  }

  pass(minutes: number) {
    this.do("gm", "set-clock", { clock: this.state.clock + minutes });
  }

  harm(damage: number, kind: "might" | "intellect" = "might") {
    return this.do("gm", "harm", {
      sceneId: this.sceneId,
      characterIds: [this.hero],
      label: "Fall",
      harm: { damage, kind },
    });
  }

  seen(memberId = "p1", id = this.hero) {
    const character = this.view(memberId).characters.find((each) => each.id === id);
    if (!character) throw new Error(`${memberId} sees no ${id}`);
    return character;
  }

  /** The rounds that each running effect has left. */
  left(id = this.hero) {
    return (this.state.characters[id] ?? this.state.npcs[id]).effects.map(({ lasts }) => lasts.turns);
  }
}

import { expect } from "@playwright/test";
import type { Sheet } from "../../../src/contract/characters/sheet.ts";
import type { CommandInput } from "../../../src/contract/game/commands.ts";
import { plainNpc } from "../../../src/referee/sheets/plain-npc.ts";
import type { Distance } from "../../../src/rules/index.ts";
import { BLANK_ITEMS } from "../../../src/web/kit/fields/entries.ts";
import { DESKTOP } from "../testkit/devices.ts";
import { test as base } from "../testkit/fixtures.ts";
import type { Gm } from "../testkit/gm.ts";
import { BREZNA, OSKIL, TAVIRA } from "../testkit/party.ts";
import type { Player } from "../testkit/player.ts";
import { seedGame, seedPlayer } from "../testkit/seed.ts";

type NpcAction = CommandInput<"npc-act">["actions"][number];
type Attack = Partial<Extract<NpcAction, { kind: "attack" }>>;
type Npc = Partial<ReturnType<typeof plainNpc>> & { readonly name: string; readonly distance?: Distance };

const ENGLISH = { locale: "en-GB" };

const SHEETS: Record<"brezna" | "oskil" | "tavira", Sheet> = {
  brezna: BREZNA,
  oskil: {
    ...OSKIL,
    skills: [{ name: "Climbing", level: "trained" }],
    attacks: [...OSKIL.attacks, ...OSKIL.attacks.map((ray) => ({ ...ray, name: "Wave", damage: 2, area: true }))],
    abilities: [{ ...BLANK_ITEMS.abilities, name: "Slumber", cost: 3, pool: "intellect" }],
  },
  tavira: {
    ...TAVIRA,
    abilities: [{ name: "Blink", cost: 2, pool: "intellect", eases: 1, text: "She is a step aside." }],
  },
};

/** A scene in English, with the GM on a desktop and three players on phones, each named as their character. */
class Skirmish {
  readonly gm: Gm;
  readonly sceneId: string;
  readonly #players: readonly Player[];

  constructor(gm: Gm, sceneId: string, players: readonly Player[]) {
    this.gm = gm;
    this.sceneId = sceneId;
    this.#players = players;
  }

  /** Opens the scene in their browsers. */
  async seat(...people: (Gm | Player)[]): Promise<void> {
    const path = `/games/${(await this.gm.api.view()).id}/scenes/${this.sceneId}`;
    await Promise.all(people.map(({ page }) => page.goto(path)));
  }

  /** A known NPC. Unless it says otherwise: level 3, so target 9 and damage 3, with 30 health. */
  async create({ distance, ...npc }: Npc): Promise<string> {
    const plain = { ...plainNpc(npc.name, 3), known: true, health: 30, maxHealth: 30 };
    await this.gm.api.does("create-npc", { npc: { ...plain, ...npc } });
    return this.gm.api.idOf(npc.name);
  }

  /** Starts a fight in which every character goes before the foes. */
  async fight(...foes: Npc[]): Promise<void> {
    const { api, site } = this.gm;
    const existing = [];
    for (const foe of foes) existing.push({ npcId: await this.create(foe), distance: foe.distance ?? "immediate" });
    const characterIds = await Promise.all(this.#players.map(({ name }) => api.idOf(name)));
    await api.does("start-fight", { sceneId: this.sceneId, characterIds, foes: { existing } });
    for (const player of this.#players) {
      site.dice.push(16);
      await player.api.does("roll-initiative", { decisionId: await player.api.owes("initiative"), commitment: {} });
    }
  }

  /** An NPC attacks within the present window. */
  async attack(npc: string, { name }: Player, details: Attack = {}): Promise<void> {
    const { api } = this.gm;
    const [npcId, characterIds] = [await api.idOf(npc), [await api.idOf(name)]];
    await api.does("npc-act", {
      sceneId: this.sceneId,
      actions: [{ kind: "attack", npcId, characterIds, ...details }],
    });
  }

  /** Picks from the GM's menu for a character or NPC on her desk. */
  async rule(name: string, choice: string): Promise<void> {
    await this.gm.tap(`Options for ${name}`);
    await this.gm.pick(choice);
  }

  /** Opens the whole form of an NPC's action, to be posted at once. */
  async npcActs(npc: string, kind: string): Promise<void> {
    const { gm } = this;
    await gm.tap("Fight options", gm.foot);
    await gm.pick("NPC action now");
    const who = gm.field("Who acts");
    await expect(gm.drawer).toContainText("Another attack or action");
    if (await who.isVisible()) await who.selectOption({ label: npc });
    await gm.unfold("Another attack or action");
    await gm.pick(kind);
  }

  /** Reads an NPC's health off the GM's desk. */
  async hasHealth(npc: string, points: number): Promise<void> {
    await expect(this.gm.page.getByRole("group", { name: npc })).toContainText(`health ${points}/`);
  }
}

export const test = base.extend<{ cast: Record<keyof typeof SHEETS, Player> & { gm: Gm; table: Skirmish } }>({
  cast: async ({ people }, use) => {
    const gm = await people.gm("Keeper", { ...DESKTOP, ...ENGLISH });
    const sceneId = await seedGame(gm);
    const join = async (sheet: Sheet): Promise<Player> => {
      const player = await people.player(sheet.name, ENGLISH);
      await seedPlayer(gm, player, sheet);
      return player;
    };
    const players = {
      brezna: await join(SHEETS.brezna),
      oskil: await join(SHEETS.oskil),
      tavira: await join(SHEETS.tavira),
    };
    await use({ gm, ...players, table: new Skirmish(gm, sceneId, Object.values(players)) });
  },
});

/** Picks an action other than a plain attack, in a fight. */
export async function choose(player: Player, action: string): Promise<void> {
  await player.answer("Another action");
  await player.pick(action);
}

/** Sends the drawer's roll, which this die fails, and declines the reroll. */
export async function fail(player: Player, die: number): Promise<void> {
  await player.commit("Roll", die);
  await player.answer(`Keep the ${die}`);
}

/** The latest card under this heading shows each of these steps. */
export async function shows(
  person: Gm | Player,
  heading: string | RegExp,
  ...steps: (string | RegExp)[]
): Promise<void> {
  await expect(person.card(heading)).toBeVisible();
  for (const step of steps) await expect(person.card(heading)).toContainText(step, { ignoreCase: true });
}

import { expect, type Locator } from "@playwright/test";
import type { Sheet } from "../../../src/contract/characters/sheet.ts";
import { words } from "../../../src/locales/es/words.ts";
import { STATS, type Stat } from "../../../src/rules/index.ts";
import { Person } from "./person.ts";

/** A player's forms. Each method starts on the screen that has its button. */
export class Player extends Person {
  /** Fills in the form for a new character, and leaves it unsent. */
  async typeSheet(sheet: Sheet): Promise<void> {
    await this.link("Crear personaje").click();
    await this.tap("Copiar una ficha");
    await this.fill({ Nombre: sheet.name, Descripción: sheet.description, Esfuerzo: sheet.effort });
    for (const stat of STATS) {
      const name = words.stat[stat];
      await this.fill({ [`Reserva de ${name}`]: sheet.maxPools[stat], [`Ventaja de ${name}`]: sheet.edge[stat] });
    }
    await this.#typeList("habilidad", sheet.skills, async (item, { level }) => {
      await this.field("Nivel", item).selectOption(level);
    });
    await this.#typeList("ataque", sheet.attacks, async (item, { kind, damage, range, cost }) => {
      await this.field("Clase", item).selectOption(kind);
      await this.field("Distancia", item).selectOption(range);
      await this.fill({ Daño: damage, ...(kind === "ability" && { Coste: cost }) }, item);
    });
    await this.#typeList("armadura", sheet.armor, (item, { rating, speedCost }) =>
      this.fill({ "Puntos de Armadura": rating, "Coste de Velocidad": speedCost }, item),
    );
    if (sheet.notes) {
      await this.tap("Dinero y notas");
      await this.fill({ Notas: sheet.notes }, this.drawer);
      await this.confirm("Listo");
    }
  }

  /** Opens the commitment for a task against an NPC or object. */
  async actAgainst(npc: string, title: string, stat: Stat): Promise<void> {
    await this.tap("Actuar");
    await this.tap(/^Contra un PNJ u objeto/, this.drawer);
    await this.field("PNJ u objeto", this.drawer).selectOption({ label: npc });
    await this.field(/^Qué intenta/).fill(title);
    await this.option(words.stat[stat]).check();
  }

  /** The commitment's tile for so many levels of Effort. */
  effort(levels: number): Locator {
    return this.option(levels === 0 ? /^Ninguno/ : new RegExp(`^${levels} nivel`));
  }

  /** Aims the open attack at one member of the group that is chosen. */
  async aimAt(member: string): Promise<void> {
    await this.tap("Cambiar", this.drawer);
    await this.option(new RegExp(`^${member}`)).check();
  }

  /** Answers what the foot of the scene asks for next. */
  async answer(button: string | RegExp): Promise<void> {
    await this.tap(button, this.foot);
  }

  /** Sends the commitment with its button, which says what it spends. These dice fall. */
  async commit(button: string | RegExp, ...dice: number[]): Promise<void> {
    this.site.dice.push(...dice);
    await this.confirm(button);
  }

  /** Checks the Pools and the XP at the foot of a scene. */
  async has({ xp, ...pools }: Partial<Record<Stat | "xp", number>>): Promise<void> {
    const { foot } = this;
    if (xp !== undefined) await expect(foot.getByText(/^\d+ PX$/)).toHaveText(`${xp} PX`);
    for (const stat of STATS) {
      if (pools[stat] !== undefined) await expect(foot).toContainText(`${words.stat[stat]} ${pools[stat]}/`);
    }
  }

  async #typeList<Item extends { readonly name: string }>(
    noun: string,
    items: readonly Item[],
    typeRest: (fields: Locator, item: Item) => Promise<void>,
  ): Promise<void> {
    for (const item of items) {
      await this.tap(`Añadir ${noun}`);
      await this.fill({ Nombre: item.name }, this.drawer);
      await typeRest(this.drawer, item);
      await this.confirm("Listo");
    }
  }
}

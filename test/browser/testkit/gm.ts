import { expect } from "@playwright/test";
import { Person } from "./person.ts";

interface Intrusion {
  readonly teaser: string;
  readonly text: string;
}

interface Offer {
  readonly title: string;
  readonly to: string;
  readonly stat: "Vigor" | "Velocidad" | "Intelecto";
  readonly difficulty: number;
  readonly disclosure: "Abierta" | "Con pista" | "Secreta";
}

interface GuidedOffer extends Pick<Offer, "title" | "to"> {
  readonly action: string;
  readonly guide: string;
}

interface Npc {
  readonly name: string;
  readonly kind?: "PNJ" | "Objeto";
  readonly level: number;
  readonly hint?: string;
  readonly armed?: Intrusion;
}

/** The GM's forms. Each method starts on the screen that has its button. */
export class Gm extends Person {
  /** Returns the link. */
  async invite(label: string): Promise<string> {
    await this.fill({ "Para quién es": label });
    await this.tap("Crear invitación");
    const url = await this.field("Enlace").inputValue();
    await this.confirm("Cerrar");
    return url;
  }

  /** Ends in the new scene. */
  async createScene(name: string, { hidden = false } = {}): Promise<void> {
    await this.tap("Nueva escena");
    await this.fill({ Nombre: name });
    await this.field(/^Oculta a los jugadores/).setChecked(hidden);
    await this.confirm("Crear la escena");
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(name);
  }

  /** One that the players know of, with its level hidden. */
  async createNpc({ name, kind = "PNJ", level, hint, armed }: Npc): Promise<void> {
    await this.tap("Nuevo PNJ u objeto");
    await this.option(kind).check();
    await this.fill({ Nombre: name });
    await this.option(String(level)).check();
    await this.field(/^Oculto a los jugadores/).uncheck();
    if (hint) await this.field("Pista para los jugadores").selectOption({ label: hint });
    if (armed) {
      await this.unfold("Más opciones");
      await this.field(/^Preparar una intromisión/).check();
      await this.#describe(armed);
    }
    await this.confirm("Crear");
  }

  async offerTask({ title, to, stat, difficulty, disclosure }: Offer): Promise<void> {
    await this.#startOffer(title, to);
    for (const choice of [stat, String(difficulty), disclosure]) await this.option(choice).check();
    await this.confirm("Ofrecer la acción");
  }

  /** Offers a standard action in the open, with its difficulty from one of its guides. */
  async offerAction({ title, to, action, guide }: GuidedOffer): Promise<void> {
    await this.#startOffer(title, to);
    await this.field("Tipo de acción").selectOption({ label: action });
    await this.field("Dificultad orientativa").selectOption({ label: guide });
    await this.option("Abierta").check();
    await this.confirm("Ofrecer la acción");
  }

  async #startOffer(title: string, to: string): Promise<void> {
    await this.tap("Acción");
    await this.fill({ "Qué hay que hacer": title });
    // A scene's only character starts out chosen.
    if ((await this.button(to, this.drawer).getAttribute("aria-pressed")) === "false") await this.tap(to, this.drawer);
  }

  async intrude(character: string, intrusion: Intrusion): Promise<void> {
    await this.tap("Intromisión");
    await this.option(character).check();
    await this.#describe(intrusion);
    await this.confirm(`Enviársela a ${character}`);
  }

  /** Opens the NPC turn, narrates it and gives each NPC a plain attack on a character. These dice fall. */
  async postTurn(text: string, attacks: Readonly<Record<string, string>>, ...dice: number[]): Promise<void> {
    await this.tap("Turno de los PNJ", this.foot);
    await this.foot.getByRole("textbox").fill(text);
    for (const [npc, character] of Object.entries(attacks)) {
      // One of a group is picked from that group's card.
      await this.tap(new RegExp(`^(${npc}|${npc.replace(/ \d+$/, "")}): (sin|otra) acción$`));
      await expect(this.button(new RegExp(`^${character}`), this.drawer)).toBeVisible();
      const who = this.field("Quién actúa");
      if (await who.isVisible()) await who.selectOption({ label: npc });
      await this.confirm(character);
    }
    this.site.dice.push(...dice);
    await this.tap("Publicar el turno");
    await expect(this.foot.getByRole("textbox")).toBeHidden();
  }

  /** Picks from the menu at the foot of a scene with a fight. */
  async onFight(choice: string): Promise<void> {
    await this.tap("Opciones del combate", this.foot);
    await this.pick(choice);
  }

  /** Picks from the menu of the latest card under this heading. */
  async onCard(heading: string, choice: string): Promise<void> {
    await this.tap("Opciones del DJ", this.card(heading));
    await this.pick(choice);
  }

  /** Reads each NPC's health off the desk. */
  async seesHealth(health: Readonly<Record<string, number>>): Promise<void> {
    await this.tap(/^La mesa/);
    for (const [npc, points] of Object.entries(health)) {
      await expect(this.drawer.getByRole("group", { name: npc })).toContainText(`salud ${points}/`);
    }
    await this.confirm("Cerrar");
  }

  #describe({ teaser, text }: Intrusion): Promise<void> {
    return this.fill({ Adelanto: teaser, "Texto completo": text }, this.drawer);
  }
}

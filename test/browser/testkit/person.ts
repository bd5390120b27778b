import { expect, type Locator, type Page } from "@playwright/test";
import { Api } from "./api.ts";
import type { Site } from "./site.ts";

export const PASSWORD = "sal y relojes";

type Name = string | RegExp;

interface PostOptions {
  readonly as?: string;
  readonly to?: readonly string[];
  readonly note?: string;
  /** Leaves the GM's post waiting for its readers, as her composer starts. Otherwise she taps that off. */
  readonly waits?: boolean;
}

/** Someone at a browser, who finds things by role and label. A name given as a string must match whole. */
export class Person {
  readonly name: string;
  readonly page: Page;
  readonly site: Site;
  readonly api: Api;
  readonly #streamed: string[] = [];

  constructor(name: string, page: Page, site: Site) {
    this.name = name;
    this.page = page;
    this.site = site;
    this.api = new Api(page.request);
  }

  /** The topmost drawer. */
  get drawer(): Locator {
    return this.page.getByRole("dialog").last();
  }

  get main(): Locator {
    return this.page.getByRole("main");
  }

  /** The foot of a scene: what is owed, the Pools and the composer. */
  get foot(): Locator {
    return this.page.getByRole("contentinfo");
  }

  get editor(): Locator {
    return this.page.getByRole("textbox", { name: "Texto del mensaje" });
  }

  button(name: Name, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  link(name: Name): Locator {
    return this.page.getByRole("link", { name, exact: true });
  }

  field(label: Name, within: Locator | Page = this.page): Locator {
    return within.getByLabel(label, { exact: true });
  }

  /** A radio button of the drawer. */
  option(name: Name): Locator {
    return this.drawer.getByRole("radio", { name, exact: true });
  }

  /** The posts and cards that hold this text. */
  entries(text: Name): Locator {
    return this.main.getByRole("article").filter({ hasText: text });
  }

  /** The latest post or card under this heading. */
  card(heading: Name): Locator {
    return this.main.getByRole("article", { name: heading, exact: true }).last();
  }

  async tap(name: Name, within?: Locator): Promise<void> {
    await this.button(name, within).click();
  }

  /** Picks from the drawer's menu, whose entries go on to explain themselves. */
  async pick(title: string): Promise<void> {
    await this.tap(new RegExp(`^${title}`), this.drawer);
  }

  /** Opens a folded part of the drawer's form. */
  async unfold(title: string): Promise<void> {
    await this.drawer.locator("summary", { hasText: title }).click();
  }

  /** How many taps reach the page while this happens. */
  async countTaps(action: () => Promise<void>): Promise<number> {
    const counter = await this.page.evaluateHandle(() => {
      const taps = { count: 0 };
      document.addEventListener("pointerdown", () => taps.count++, { capture: true });
      return taps;
    });
    await action();
    return counter.evaluate(({ count }) => count);
  }

  /** Hides the tab or shows it again. A hidden one drops its stream, and so goes stale. */
  async setTabHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Sends the drawer's form, and waits until it is accepted. */
  async confirm(name: Name): Promise<void> {
    await this.tap(name, this.drawer);
    await expect(this.drawer).toBeHidden();
  }

  async fill(values: Readonly<Record<string, string | number>>, within?: Locator): Promise<void> {
    for (const [label, value] of Object.entries(values)) await this.field(label, within).fill(String(value));
  }

  /** Follows a link that makes an account. */
  async signUp(url: string): Promise<void> {
    await this.page.goto(url);
    await this.fill({ Nombre: this.name, Contraseña: PASSWORD });
    await this.tap(/^Crear la cuenta/);
    await expect(this.field("Contraseña")).toBeHidden();
  }

  /** Types in the code that was mailed to an address just saved in their account. */
  async confirmAddress(address: string): Promise<void> {
    await expect(this.main).toContainText(`Falta confirmar ${address}`);
    const [mail = ""] = await this.site.mailFor(address);
    await this.fill({ Código: /\b\d{8}\b/.exec(mail)?.[0] ?? "" });
    await this.tap("Confirmar el correo");
    await expect(this.main).toContainText("Correo confirmado.");
  }

  async goHome(): Promise<void> {
    await this.page.goto("/");
    await expect(this.page.getByRole("heading", { name: "Tus partidas" })).toBeVisible();
  }

  async openGame(): Promise<void> {
    await this.page.goto(`/games/${(await this.api.view()).id}`);
    await expect(this.page.getByRole("navigation").first()).toBeVisible();
  }

  /** A scene or a section of the game. */
  async open(place: string): Promise<void> {
    await this.openGame();
    await this.goTo(place);
  }

  /** The same, from the game's page. On a phone, what is not listed there is under the bar's last place. */
  async goTo(place: string): Promise<void> {
    const navigation = this.page.getByRole("navigation");
    const link = navigation.getByRole("listitem").getByRole("link", { name: place }).first();
    await expect(navigation.getByRole("heading").first()).toBeVisible();
    if ((await link.count()) === 0) await this.link(/^(Más|More)$/).click();
    await link.click();
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(place);
  }

  /** Types a post key by key, as the editor's shortcuts would see it, and leaves it unsent. */
  async draft(text: string, { as, to, note, waits }: PostOptions = {}): Promise<void> {
    await this.tap("Escribir");
    await expect(this.editor).toBeFocused();
    await this.page.keyboard.type(text);
    if (as) await this.field("Escribir como").selectOption({ label: as });
    if (to) {
      await this.tap(/^Para: /);
      for (const reader of to) await this.tap(reader, this.drawer);
      await this.confirm("Listo");
    }
    const waiting = this.page.getByRole("button", { name: "Esperar respuesta", pressed: true });
    if (!waits && (await waiting.isVisible())) {
      await waiting.click();
      await this.editor.focus();
    }
    if (note) {
      await this.tap("Añadir una nota fuera de personaje");
      await this.fill({ "Nota fuera de personaje": note });
    }
  }

  async send(button: Name = /^(Publicar|Enviar )/): Promise<void> {
    await this.tap(button);
    await expect(this.editor).toBeHidden();
  }

  async write(text: string, options?: PostOptions): Promise<void> {
    await this.draft(text, options);
    await this.send();
  }

  /** Picks from the menu of the post that holds this text. */
  async onPost(text: string, choice: string): Promise<void> {
    await this.tap(/^Opciones del mensaje/, this.entries(text));
    await this.tap(choice, this.drawer);
  }

  /** Keeps what the server streams to this page, for `findsNoTraceOf`. */
  async recordStream(): Promise<void> {
    const devtools = await this.page.context().newCDPSession(this.page);
    devtools.on("Network.eventSourceMessageReceived", ({ data }) => this.#streamed.push(data));
    await devtools.send("Network.enable");
  }

  /** Looks in the page, in the API, and in all that was ever streamed to them. */
  async findsNoTraceOf(...secrets: string[]): Promise<void> {
    expect(this.#streamed).not.toEqual([]);
    const known = [await this.page.content(), await this.api.everything(), ...this.#streamed].join("\n");
    expect(secrets.filter((secret) => known.includes(secret))).toEqual([]);
  }
}

import { expect } from "@playwright/test";
import { test } from "./testkit/fixtures.ts";
import { BREZNA, OSKIL } from "./testkit/party.ts";
import type { Person } from "./testkit/person.ts";
import { seedGame, seedPlayer } from "./testkit/seed.ts";

const REPLY = "Esperan tu respuesta";
const MOVE_ON = "Te toca seguir en «El muelle»";

/** What a home page should say: whom the game waits for, and then the title of each thing that its owner owes. */
type Home = readonly [waiting: string, ...owed: string[]];

const IDLE: Home = ["no se espera a nadie"];
const FOR_GM: Home = ["esperando al DJ"];
const mine = (...owed: string[]): Home => ["esperándote", ...owed];
const forOthers = (whom: string, ...owed: string[]): Home => [`esperando ${whom} · plazo: .+`, ...owed];
const ALL_ASKED = [
  forOthers("a Brezna y a Oskil"),
  forOthers("a Oskil y a ti", REPLY),
  forOthers("a Brezna y a ti", REPLY),
] as const;

async function homeSays(person: Person, [waiting, ...owed]: Home): Promise<void> {
  await person.goHome();
  const { main, name } = person;
  await expect(person.card("El Faro Hundido").getByText(new RegExp(`(^| · )${waiting}$`)), name).toBeVisible();
  const cards = main.getByRole("region", { name: /^(Te toca|Tu cola de DJ)$/ }).getByRole("article");
  await expect(cards.getByRole("heading"), name).toHaveText(owed);
  await expect(main.getByText("Nadie te espera ahora mismo."), name).toHaveCount(owed.length === 0 ? 1 : 0);
}

test("through a week with no fight, each home page says whether the table waits", async ({ site, people }) => {
  const [gm, one, two] = [await people.gm("Dueña"), await people.player("Uno"), await people.player("Dos")];
  const sceneId = await seedGame(gm);
  const brezna = await seedPlayer(gm, one, BREZNA);
  await seedPlayer(gm, two, OSKIL);
  const { id: gameId } = await gm.api.view();
  const toScene = (person: Person) => person.page.goto(`/games/${gameId}/scenes/${sceneId}`);

  /** Ends with everybody at home. */
  const step = (title: string, play: () => Promise<unknown>, ...homes: readonly [Home, Home, Home]) =>
    test.step(title, async () => {
      await play();
      await Promise.all([homeSays(gm, homes[0]), homeSays(one, homes[1]), homeSays(two, homes[2])]);
    });
  const answer = async (person: Person, link: string, text: string): Promise<void> => {
    await person.link(link).click();
    await person.editor.fill(text);
    await person.send();
  };
  const letGo = async (person: Person, button: string): Promise<void> => {
    await person.tap(button);
    await expect(person.main).toContainText("Nadie te espera ahora mismo.");
  };
  const pause = async (button: string): Promise<void> => {
    await gm.page.goto(`/games/${gameId}/settings`);
    await gm.tap(button);
    await expect(gm.button(button)).toBeHidden();
  };

  const asks = async (): Promise<void> => {
    await toScene(gm);
    await gm.write("El farero os tiende la llave. ¿La aceptáis?", { waits: true });
    await expect(gm.main).toContainText("Esperando a Brezna y Oskil. Plazo: mañana");
  };
  await step("Monday: the GM asks", asks, ...ALL_ASKED);
  await expect(one.card(REPLY)).toContainText("¿La aceptáis?");
  const forOskil = [forOthers("a Oskil"), forOthers("a Oskil"), mine(REPLY)] as const;
  await step("one replies", () => answer(one, "Responder", "La cojo."), ...forOskil);
  await step("the other passes", () => letGo(two, "Pasar"), mine(MOVE_ON), FOR_GM, FOR_GM);

  await site.hoursPass(24);
  const narrates = async (): Promise<void> => {
    await gm.link("Seguir").click();
    await gm.editor.fill("La puerta cede.");
    await gm.tap("Esperar respuesta");
    // The choice to wait for nobody is part of the draft.
    await toScene(gm);
    await gm.tap(/^Escribir/, gm.foot);
    await expect(gm.editor).toHaveText("La puerta cede.");
    await expect(gm.button("Esperar respuesta")).toHaveAttribute("aria-pressed", "false");
    await gm.send();
  };
  await step("Tuesday: she narrates, and waits for nobody", narrates, IDLE, IDLE, IDLE);
  const whispers = async (): Promise<void> => {
    await toScene(gm);
    await gm.write("Reconoces esa voz. ¿Lo dices?", { to: ["Oskil"], waits: true });
  };
  await step("a whisper waits", whispers, forOthers("a Oskil"), IDLE, mine(REPLY));
  await step("Wednesday: its deadline passes", () => site.hoursPass(25), mine(MOVE_ON), IDLE, IDLE);
  await expect(gm.card(MOVE_ON)).toContainText("Sin respuesta de Oskil.");

  await step("she asks again", () => answer(gm, "Seguir", "¿Y bien?"), forOthers("a Oskil"), IDLE, mine(REPLY));
  const leaves = async (): Promise<void> => {
    await gm.page.goto(`/games/${gameId}/players`);
    await gm.tap("Opciones de Dos");
    await gm.pick("Marcar como ausente");
    await gm.confirm("No esperar a Dos");
  };
  await step("he is marked absent", leaves, mine(MOVE_ON), IDLE, IDLE);
  const asksAll = async (): Promise<void> => {
    await toScene(gm);
    await gm.write("Sube la marea. ¿Qué hacéis?", { waits: true });
  };
  const forBrezna = [forOthers("a Brezna"), mine(REPLY), forOthers("a Brezna")] as const;
  await step("a post to all does not wait for him", asksAll, ...forBrezna);

  const holiday = async (): Promise<void> => {
    await pause("Pausar la partida");
    await site.hoursPass(48);
  };
  await step("Friday: the game has been paused for two days", holiday, ["en pausa"], ["en pausa", REPLY], ["en pausa"]);
  await expect(one.card(REPLY)).toContainText("en pausa");
  const resumes = async (): Promise<void> => {
    await pause("Reanudar la partida");
    await two.api.does("mark-absent", { memberId: (await two.api.view()).me.id, absent: false });
    await site.hoursPass(23);
  };
  await step("Saturday: the reply has kept its time", resumes, ...forBrezna);

  const offer = { sceneId, characterIds: [brezna] };
  const rating = { stat: "intellect", difficulty: 2, disclosure: "open" } as const;
  const tries = async (title: string, die: number): Promise<void> => {
    await one.tap("Intentarlo", one.card(title));
    await one.commit(/^Tirar/, die);
  };
  const searches = async (): Promise<void> => {
    await gm.api.does("offer-task", { ...offer, title: "Buscar trampas", rating: { ...rating, sealed: true } });
    await toScene(one);
    await tries("Buscar trampas", 12);
    await one.answer("Quedarme el 12");
    await expect(one.button("Quedarme el 12")).toHaveCount(0);
  };
  const queue = mine(MOVE_ON, "Falta narrar la tirada de Brezna");
  await step("she replies with a sealed roll", searches, queue, FOR_GM, FOR_GM);

  const prepares = async (): Promise<void> => {
    await answer(gm, "Narrar", "No ves ninguna. ¿Entráis?");
    await gm.draft("Dentro hay un arcón y un diario.");
    await gm.tap("Dejar para más tarde");
    await gm.option("Cuando respondan todos").check();
    await gm.confirm("Dejarlo preparado");
    await expect(gm.editor).toBeHidden();
  };
  await step("the GM tells it, and writes the next post ahead", prepares, ...ALL_ASKED);
  await site.hoursPass(20);
  await step("Sunday: one replies", () => answer(one, "Responder", "Entro."), ...forOskil);
  await expect(one.main).not.toContainText("un arcón");
  await step("the last reply publishes it", () => answer(two, "Responder", "Yo vigilo."), IDLE, IDLE, IDLE);
  await expect(two.card("El Faro Hundido")).toContainText("Dentro hay un arcón y un diario.");

  const room = { "Abrir el arcón": "Guarda un catalejo.", "Leer el diario": "Falta la última página." };
  const furnishes = async (): Promise<void> => {
    for (const [title, success] of Object.entries(room))
      await gm.api.does("offer-task", { ...offer, title, rating, outcomes: { success, failure: "No hay manera." } });
  };
  const offered = [forOthers("a Brezna"), mine(...Object.keys(room)), forOthers("a Brezna")] as const;
  await step("the GM prepares a room", furnishes, ...offered);
  const explores = async (): Promise<void> => {
    await toScene(one);
    for (const [title, outcome] of Object.entries(room)) {
      await tries(title, 14);
      await expect(one.entries(outcome)).toBeVisible();
    }
  };
  await step("a player explores it alone, with no wait", explores, IDLE, IDLE, IDLE);
});

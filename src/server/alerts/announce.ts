import type { FastifyBaseLogger } from "fastify";
import { type GameState, type PublicTurn, publicTurns } from "../../table/index.ts";
import { isSuspended } from "../accounts/accounts.ts";
import { DAY, MINUTE, SECOND } from "../common/time.ts";
import type { Tables } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { dueLetters } from "./deliver.ts";
import { asText, LONGEST_CALL, LONGEST_CONTENT, sendToDiscord } from "./discord.ts";
import { say } from "./letters.ts";
import { type Webhook, type WebhookLetter, webhookOf } from "./webhooks.ts";

/** The least time between two messages of turns to a channel, and so between two tries. */
const BETWEEN_MESSAGES = 5 * MINUTE;
/** So that a scene's line fits in a message however long the names are. */
const NAMES_A_SCENE = 6;

/** Sends the outbox's letters to Discord, one after another, since it also limits a whole site's rate. */
export async function announceTurns(
  services: Services,
  log: Pick<FastifyBaseLogger, "error">,
  stop: AbortSignal,
): Promise<void> {
  for (const row of await dueLetters(services, ["discord"])) {
    if (stop.aborted) return;
    await deliver(services, row).catch((error: unknown) => log.error({ err: error }, "alerts failed"));
  }
}

async function deliver(services: Services, { id, due_at, letter }: Tables["outbox"]): Promise<void> {
  const { db, clock } = services;
  const putOff = (until: number) => db.updateTable("outbox").set({ due_at: until }).where("id", "=", id);
  const claim = putOff(clock() + LONGEST_CALL + MINUTE).where("due_at", "=", due_at);
  if ((await claim.executeTakeFirst()).numUpdatedRows === 0n) return;
  const again = await attempt(services, JSON.parse(letter) as WebhookLetter);
  await (again === null ? db.deleteFrom("outbox").where("id", "=", id) : putOff(again)).execute();
}

/** When to try again, or null if the letter is done with. A test is tried once, and turns for a day. */
async function attempt({ db, clock, games, couriers }: Services, letter: WebhookLetter): Promise<number | null> {
  const { gameId, webhookId, at, about } = letter;
  const now = clock();
  const webhook = await webhookOf(db, gameId);
  if (webhook?.id !== webhookId || webhook.failure === "gone" || now > at + DAY) return null;
  if (await isSuspended(db, webhook.account_id)) return null;
  if (webhook.limited_until > now) return webhook.limited_until;
  const note = (changes: Partial<Webhook>) =>
    db
      .updateTable("webhooks")
      .set(changes)
      .where((where) => where.and({ game_id: gameId, id: webhookId }));

  const state = await games.stateOf(gameId);
  const turns = publicTurns(state);
  const next = now + BETWEEN_MESSAGES;
  if (about !== "test") {
    // A message lists every turn, so one that left since has said this too.
    if (webhook.told_at > at || !turns.some(({ key }) => about.includes(key))) return null;
    // A time beyond `next` means that the clock has been put back, so it is ignored.
    if (webhook.free_at > now && webhook.free_at <= next) return webhook.free_at;
    const claim = note({ free_at: next }).where("free_at", "=", webhook.free_at);
    if ((await claim.executeTakeFirst()).numUpdatedRows === 0n) return next;
  }

  const game = `**${asText(state.settings.name)}**`;
  const content =
    about === "test" ? say(webhook.language, "discord.test", { game }) : word(game, turns, state, webhook);
  const unsent = await sendToDiscord(webhook.address, content, couriers.discordStandIn);
  if (!unsent) {
    await note({ sent_at: clock(), ...(about !== "test" && { told_at: now }) }).execute();
    return null;
  }
  const { why, wait = 0 } = unsent;
  await note({ failed_at: clock(), failure: why, limited_until: clock() + Math.min(wait, DAY) }).execute();
  return about === "test" || why === "gone" || why === "refused" ? null : next;
}

/** A line for each scene that waits for somebody, for as many as fit. */
function word(game: string, turns: readonly PublicTurn[], state: GameState, { language, origin }: Webhook): string {
  const more = `\n${say(language, "discord.moreScenes")}`;
  let content = game;
  for (const sceneId of new Set(turns.map((turn) => turn.sceneId))) {
    const here = turns.filter((turn) => turn.sceneId === sceneId);
    const names = here.slice(0, NAMES_A_SCENE).map(({ name }) => (name ? asText(name) : say(language, "discord.gm")));
    if (here.length > names.length) names.push(say(language, "discord.others", { others: here.length - names.length }));
    const deadlines = state.pausedAt === null ? here.flatMap(({ deadline }) => deadline ?? []) : [];
    const line = say(language, "discord.turn", {
      scene: asText(state.scenes[sceneId]?.name ?? ""),
      names: new Intl.ListFormat(language).format(names),
    });
    // Discord shows this in each reader's own time and language.
    const when = `<t:${Math.floor(Math.min(...deadlines) / SECOND)}:R>`;
    const until = deadlines.length > 0 ? ` ${say(language, "until", { when })}` : "";
    const lines = `\n${line}${until}\n<${origin}/games/${state.id}/scenes/${sceneId}>`;
    if (content.length + lines.length + more.length > LONGEST_CONTENT) return content + more;
    content += lines;
  }
  return content;
}

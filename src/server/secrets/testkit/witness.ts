import { expect } from "vitest";
import { REFUSAL_STATUS } from "../../../contract/common/refusals.ts";
import type { EntryView } from "../../../contract/game/entries.ts";
import { MAX_EFFORT } from "../../../rules/index.ts";
import { MINUTE } from "../../common/time.ts";
import { type Answer, Client, ok } from "../../testkit/client.ts";
import { linking, listPages } from "../../testkit/codex.ts";
import { mailedCode, type PushService } from "../../testkit/couriers.ts";
import type { Mailbox } from "../../testkit/mailbox.ts";
import { prose } from "../../testkit/samples.ts";
import type { Stream } from "../../testkit/stream.ts";
import { Member, type Table } from "../../testkit/table.ts";
import { quoting, showing } from "../../testkit/writing.ts";

/** What is not refused for the id that it names is refused for this, and rolls nothing. */
const TOO_MUCH = { effort: MAX_EFFORT };

/** A device that keeps every answer it gets. */
class Recorder extends Client {
  readonly heard: unknown[] = [];

  override async send(...request: Parameters<Client["send"]>): Promise<Answer> {
    const answer = await super.send(...request);
    this.heard.push({ ...answer, headers: { ...answer.headers, date: undefined } });
    return answer;
  }
}

/** Uno, trying everything that might tell them a secret. */
export interface Witness {
  readonly player: Member;
  /** Reads all there is, aims each route at the suspect ids, and returns all that Uno has been told so far. */
  testimony(suspects: readonly string[]): Promise<unknown>;
  /** The same with no searching or probing: whatever has been revealed must show without. */
  glance(): Promise<unknown>;
}

/** The table must send its pushes and its mail to these. */
interface Inboxes {
  readonly phone: PushService;
  readonly mailbox: Mailbox;
}

/** `words` are what they search for. */
export async function witness(
  { site, gm, one, sceneId }: Table,
  { phone, mailbox }: Inboxes,
  words: readonly string[],
): Promise<Witness> {
  const choices = { language: "es", timeZone: "UTC", quiet: null, email: "uno@example.org" };
  await ok(one.device.post("/api/account/alerts", choices));
  await site.server.sweep();
  await ok(one.device.post("/api/account/alerts/confirm", { code: mailedCode(mailbox) }));
  await ok(one.device.post("/api/account/alerts/push", phone.subscription));
  const device = new Recorder(site);
  device.cookie = one.device.cookie;
  const player = new Member(device, one.gameId);
  player.characterId = one.characterId;
  await ok(device.post(`${player.path}/visit`, {}));
  const streams: Stream[] = [await device.stream(one.gameId), await device.stream(one.gameId, true)];

  async function told(asks: () => Promise<void>): Promise<unknown> {
    // Long enough for alerts to come due.
    site.now += 2 * MINUTE;
    await site.server.sweep();
    await asks();
    const lastId = await gm.writes(sceneId, "Y la historia sigue.");
    for (const stream of streams) await stream.untilEntry(lastId);
    const reconnected = await device.stream(one.gameId);
    // Both go out together, so a mailbox that hears nothing is not passing for one that hears no secret.
    expect(mailbox.mails).toHaveLength(phone.pushes.length);
    const mails = mailbox.mails.map(({ raw }) => raw.replace(/^(Date|Message-ID): .*$|token=[\w.-]+/gm, ""));
    const alerts = JSON.stringify([phone.pushes, mails])
      .replaceAll(site.url, "")
      // How mail writes an equals sign.
      .replaceAll("=3D", "=")
      .replace(/[\w-]{16}/g, "#");
    return numberIds([device.heard, ...streams.map(({ messages }) => messages), reconnected.messages[0], alerts]);
  }

  return {
    player,
    testimony: (suspects) =>
      told(async () => {
        const entries = await readEverything(player);
        for (const q of words) for (const path of ["/search", "/search/world"]) await ok(player.get(`${path}?q=${q}`));
        for (const entry of entries) await readAbout(player, entry.sceneId, entry.id);
        for (const id of suspects) await probe(player, sceneId, id);
      }),
    glance: () => told(async () => void (await readEverything(player))),
  };
}

/** Returns the entries that they were shown. */
async function readEverything(player: Member): Promise<EntryView[]> {
  for (const path of ["/api/session", "/api/home", "/api/alerts", "/api/accounts"]) await player.device.get(path);
  for (const path of ["/away", "/latest"]) await ok(player.get(path));
  await player.get("/invitations");
  await player.get("/export");
  await player.get("/activity");
  await player.get("/secret-pages");
  await player.get("/discord");
  await ok(player.get("/follows"));
  for (const path of ["/notes", "/rolls", "/unread"]) await ok(player.get(path));
  await ok(player.get("/codex"));
  for (const { id } of await listPages(player)) await ok(player.get(`/pages/${id}`));
  const { view } = await player.game();
  for (const path of ["/library", "/library/contents"])
    expect((await player.get(path)).status).toBe(view.me.role === "reader" ? 403 : 200);
  for (const { id } of view.characters) {
    await player.get(`/rolls?characterId=${id}`);
    await player.get(`/characters/${id}/file`);
  }
  const entries: EntryView[] = [];
  for (const sceneId of [view.logId, ...view.scenes.map(({ id }) => id)]) {
    entries.push(...(await player.page(sceneId)).entries);
    await player.page(sceneId, "?latest=true");
    // Where the book starts.
    await player.get(`/scenes/${sceneId}/stretch`);
    await player.get(`/scenes/${sceneId}/pinned`);
  }
  return entries;
}

async function readAbout(player: Member, sceneId: string, entryId: string): Promise<void> {
  await player.get(`/entries/${entryId}`);
  await player.get(`/entries/${entryId}/history`);
  for (const cursor of ["before", "after", "around"])
    await player.get(`/scenes/${sceneId}/entries?${cursor}=${entryId}`);
  await player.get(`/scenes/${sceneId}/stretch?before=${entryId}`);
  await player.get(`/search?q=la&before=${entryId}`);
  await player.marksRead(sceneId, entryId, entryId);
  await player.marksRead(sceneId, entryId);
}

/** Names the id as an entry, a scene, a reader, a character, an NPC, an effect and a decision. */
async function probe(player: Member, sceneId: string, id: string): Promise<void> {
  const { characterId } = player;
  await readAbout(player, sceneId, id);
  await player.get(`/scenes/${id}/entries`);
  await player.get(`/scenes/${id}/stretch`);
  await player.get(`/scenes/${id}/pinned`);
  await player.device.post(`${player.path}/follows`, { sceneId: id, pace: "at-once" });
  await player.get(`/rolls?characterId=${id}`);

  const post = { sceneId, speaker: { kind: "member" }, document: prose("¿Hay alguien?") } as const;
  await player.tries("edit-post", { entryId: id, document: post.document });
  await player.tries("change-speaker", { entryId: id, speaker: post.speaker });
  await player.tries("delete-post", { entryId: id });
  await player.tries("pin-post", { entryId: id, pinned: true });
  await player.tries("retry-task", { entryId: id, commitment: {} });
  await player.tries("write-post", { ...post, sceneId: id });
  await player.tries("write-post", { ...post, audience: [id] });
  await player.tries("write-post", { ...post, speaker: { kind: "npc", id } });
  await player.tries("write-post", { ...post, audience: [], document: quoting(id) });
  await player.tries("write-post", { ...post, audience: [], document: showing(id) });
  await player.tries("set-portrait", { holderId: characterId, pictureId: id });
  await player.tries("set-portrait", { holderId: id, pictureId: null });
  await player.tries("remove-recipient", { entryId: id, readerId: characterId });
  await player.get(`/pictures/${id}`);
  await player.get(`/scenes/${id}/draft`);
  await player.get("/drafts");
  await player.tries("roll-dice", { sceneId: id, dice: "1d6" });
  await player.tries("attempt-task", {
    sceneId,
    characterId,
    npcId: id,
    title: "Tantear",
    stat: "might",
    commitment: TOO_MUCH,
  });
  await player.tries("edit-character", { characterId: id, changes: { xp: 1 } });
  await player.device.post(`${player.path}/previews/edit-character`, { characterId: id, changes: { xp: 1 } });
  await player.tries("remove-modifier", { holderId: id, modifierId: id });
  await player.tries("remove-modifier", { holderId: characterId, modifierId: id });
  await player.tries("end-effect", { holderId: characterId, effectId: id });
  await player.tries("end-effect", { holderId: id, effectId: id });
  await player.tries("take-task", { decisionId: id, characterId, commitment: {} });
  await player.tries("drop-project", { decisionId: id });
  await player.tries("work-project", { decisionId: id, commitment: {} });
  await player.tries("use-item", { sceneId, characterId, itemId: id });
  await player.tries("answer-intrusion", { decisionId: id, accept: true });
  await probeFight(player, sceneId, id);
  await probeCodex(player, sceneId, id);
}

/** Names the id as a page, and as a part of one that they know. */
async function probeCodex(player: Member, sceneId: string, id: string): Promise<void> {
  await player.get(`/pages/${id}`);
  await player.get(`/codex?after=${id}`);
  // This whisper is accepted, so it would meet a reply that the story means to leave owed.
  if (!(await player.game()).view.decisions.some(({ kind, mine }) => mine && kind === "reply"))
    await player.tries("write-post", { sceneId, speaker: { kind: "member" }, audience: [], document: linking(id) });
  await player.tries("create-page", { kind: "clue", name: "Tanteo", pictureId: id, document: linking(id) });
  await player.tries("edit-page", { pageId: id, changes: {} });
  await player.tries("add-part", { pageId: id, document: linking(id) });
  await player.tries("delete-page", { pageId: id });
  const part = { pageId: (await listPages(player))[0]?.id ?? id, partId: id };
  await player.tries("edit-part", { ...part, document: linking(id), savedAt: 0 });
  await player.tries("delete-part", part);
}

async function probeFight(player: Member, sceneId: string, id: string): Promise<void> {
  const { characterId } = player;
  const commitment = TOO_MUCH;
  const attack = { weapon: { kind: "unarmed" as const }, targetIds: [id] };
  await player.tries("attack", { sceneId, characterId, attack, commitment });
  await player.tries("chase", { sceneId, characterId, npcId: id, goal: "catch", commitment });
  await player.tries("manoeuvre", { sceneId: id, characterId, manoeuvre: { kind: "guard" } });
  await player.tries("defend", { decisionId: id, commitment });
  await player.tries("companion-act", { sceneId, npcId: id, deed: { kind: "attack", targetId: id } });
  await player.tries("companion-defend", { decisionId: id });
  await player.tries("order-companion", { npcId: id, orders: { defend: false, fallback: "pass" } });
  await player.tries("interpose", { decisionId: id, characterId });
  await player.tries("draw-attack", { decisionId: id, characterId });
}

/** Ids and request keys are random, so each is replaced by the order in which it first appears. */
function numberIds(told: unknown): unknown {
  const seen = new Map<string, number>();
  const numbered = JSON.stringify(told).replace(/"([\w-]{16}|[\da-f-]{36})"/g, (quoted, id: string) => {
    if (id in REFUSAL_STATUS) return quoted;
    if (!seen.has(id)) seen.set(id, seen.size);
    return `"#${seen.get(id)}"`;
  });
  return JSON.parse(numbered);
}

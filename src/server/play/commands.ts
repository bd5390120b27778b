import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Command } from "../../contract/game/commands.ts";
import type { Preview } from "../../contract/game/views.ts";
import type { Done } from "../../contract/site/api.ts";
import type { Document } from "../../contract/story/document.ts";
import { picturesIn, quotedIn } from "../../referee/text/document.ts";
import {
  type Cited,
  type Context,
  decide,
  type Entry,
  type GameState,
  preview,
  revisable,
  updateFor,
} from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { clearSentDraft } from "../drafts/drafts.ts";
import { type Services, worldOf } from "../http/services.ts";
import { lootIn } from "../library/loot.ts";
import { cardsSince, findEntries, findEntry, viewEntries } from "../store/entries.ts";
import { textsOf } from "../store/page-texts.ts";
import { canSeePicture } from "../store/picture-uses.ts";
import { postsQuoting } from "../store/quotes.ts";
import { keyedRequest, recall, remember } from "../store/requests.ts";
import { type Look, lookAt, type Seat } from "../store/seats.ts";

/** What is kept of a command, to answer a repeat: the entries are those that its sender was shown. */
interface Outcome {
  readonly id: string | null;
  readonly entryIds: readonly string[];
}

export function runCommand(services: Services, seat: Seat, key: string, command: Command): Promise<Done | Refusal> {
  const { gameId, accountId, memberId } = seat;
  const request = keyedRequest(accountId, key, [command.name, gameId, command.body]);
  return services.games.write<Done>(gameId, async (tx, state) => {
    const first = await recall<Outcome>(tx, request);
    if (first) return isRefusal(first) ? first : { answer: await repeat(lookAt(tx, state, seat), first), change: null };

    const context = await contextOf(services, tx, state, seat, command);
    const result = decide(state, command, {
      ...context,
      cited: await citedBy(lookAt(tx, state, seat), command, context.record),
    });
    if (isRefusal(result)) return result;
    await clearSentDraft(tx, memberId, key, command);

    const update = updateFor(state, result, memberId);
    const entryIds = [...(update.added ?? []), ...(update.changed ?? [])].map(({ id }) => id);
    await remember(tx, request, { id: result.id, entryIds } satisfies Outcome, context.now);
    return { answer: { id: result.id, update }, change: { cause: command.name, memberId, key, result } };
  });
}

export function previewCommand(services: Services, seat: Seat, command: Command): Promise<Preview | Refusal> {
  return services.games.read(seat, async ({ db, state }) =>
    preview(state, command, await contextOf(services, db, state, seat, command)),
  );
}

async function contextOf(
  services: Services,
  db: Db,
  state: GameState,
  { gameId, memberId }: Seat,
  command: Command,
): Promise<Context> {
  const { body } = command;
  const record = "entryId" in body ? await findEntry(db, gameId, body.entryId) : null;
  const history = await cardsSince(db, gameId, revisable(state, command, record));
  return { ...worldOf(services), memberId, record, history };
}

async function repeat(look: Look, { id, entryIds }: Outcome): Promise<Done> {
  const changed = entryIds.length === 0 ? [] : await viewEntries(look, (where) => where("id", "in", entryIds));
  return { id, update: changed.length === 0 ? {} : { changed } };
}

/** Fetches what the table needs to judge a command's quotes, pictures and loot. It refuses one with more than are fetched. */
async function citedBy(look: Look, command: Command, record: Entry | null): Promise<Cited> {
  if (command.name === "set-readers") return postsAround(look, command.body.entryIds);
  const document = documentOf(command);
  const shown = pictureOf(command);
  const pictures = [...(shown ? [shown] : []), ...(document ? picturesIn(document).slice(0, LIMITS.citations) : [])];

  const pictureIds: string[] = [];
  for (const id of pictures) if (await canSeePicture(look, id)) pictureIds.push(id);
  const entries: Entry[] = [];
  for (const id of document ? quotedIn(document).slice(0, LIMITS.citations) : []) {
    const entry = await findEntry(look.db, look.gameId, id);
    if (entry) entries.push(entry);
  }
  const takesBack = command.name === "remove-recipient" || command.name === "delete-post";
  const backId =
    takesBack || command.name === "change-speaker"
      ? command.body.entryId
      : record?.kind === "task" && record.posted?.id;
  const quoting = backId ? await postsQuoting(look.db, look.gameId, [backId]) : [];
  const rolls = command.name === "roll-loot" && look.viewer.gm;
  const edited = command.name === "edit-part" ? [command.body.partId] : [];
  const [partText] = (await textsOf(look.db, look.gameId, edited)).values();
  return { entries, pictureIds, quoting, partText, loot: rolls ? await lootIn(look, command.body.tableId) : undefined };
}

/** Some posts, those that they quote, and those that quote them. */
async function postsAround({ db, gameId }: Look, ids: readonly string[]): Promise<Cited> {
  const posts = await findEntries(db, gameId, ids);
  const quoted = posts.flatMap((post) => (post.kind === "post" ? quotedIn(post.document) : []));
  const entries = [...posts, ...(await findEntries(db, gameId, quoted))];
  return { entries, pictureIds: [], quoting: await postsQuoting(db, gameId, ids) };
}

/** The one that it names outside any text. */
function pictureOf({ name, body }: Command): string | null | undefined {
  if (name === "set-front") return body.coverId;
  if (name === "edit-page") return body.changes.pictureId;
  return name === "set-portrait" || name === "create-page" ? body.pictureId : null;
}

function documentOf({ body }: Command): Document | undefined {
  if ("document" in body) return body.document;
  return "post" in body ? body.post?.document : undefined;
}

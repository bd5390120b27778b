import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { Id, Instant, optionalText, requiredText } from "../common/primitives.ts";
import { REFUSAL_STATUS, type RefusalCode } from "../common/refusals.ts";
import { EntryView } from "../game/entries.ts";
import { CompactUpdate, GameView, Update } from "../game/views.ts";
import { Settings } from "../members/settings.ts";
import { Document } from "../story/document.ts";
import { Clock } from "../world/surroundings.ts";
import { Excerpt } from "./away.ts";

// The bodies of every route but the table's commands. A write that creates something carries an `Idempotency-Key`
// header. A link holds its token in the fragment (`/setup#…`, `/join#…`, `/reset#…`), which no server or log receives.

const Code = z.enum(Object.keys(REFUSAL_STATUS) as [RefusalCode, ...RefusalCode[]]);

export const ErrorResponse = z.object({
  code: Code,
  problems: z.array(
    z.object({
      code: Code,
      field: z.string().optional(),
      params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
    }),
  ),
});

/** One line, with something in it to see. */
const AccountName = requiredText(LIMITS.accountName).refine(
  (name) => /[\p{L}\p{N}\p{S}]/u.test(name) && !/\p{Cc}/u.test(name),
);
const NewPassword = z.string().min(LIMITS.passwordMin).max(LIMITS.passwordMax);
const Password = z.string().min(1).max(LIMITS.passwordMax);
const ToRead = z.boolean().exactOptional().describe("True for an invitation to read only.");
const Token = requiredText(200);

export const Account = z.object({ id: Id, name: z.string(), owner: z.boolean() });
export type Account = z.infer<typeof Account>;

/** `GET /api/session`, and the answer of whatever signs in. `seats` is empty except in the demo. */
export const Session = z.object({
  account: Account.nullable(),
  needsSetup: z.boolean(),
  seats: z.array(z.object({ accountId: Id, name: z.string(), gm: z.boolean() })),
});
export type Session = z.infer<typeof Session>;

/** `POST /api/session`; `DELETE` signs out. Both answer with `Session`. */
export const SignIn = z.object({ name: AccountName, password: Password });

/** `POST /api/demo/seat`, which only the demo has. */
export const TakeSeat = z.object({ accountId: Id });

/** `POST /api/setup` makes the owner. */
export const Setup = z.object({ token: Token, name: AccountName, password: NewPassword });

/** `POST /api/account/password` signs the account's other devices out, and answers with `Session`. */
export const ChangePassword = z.object({ current: Password, password: NewPassword });

/** `POST /api/account/delete` leaves every game and deletes the account, and answers with `Session`. */
export const DeleteAccount = z.object({ password: Password });

/** `GET /api/accounts`, for the owner. */
export const Accounts = z.object({ accounts: z.array(Account.extend({ suspended: z.boolean() })) });
export type Accounts = z.infer<typeof Accounts>;

/** `POST /api/accounts/:accountId/reset-link`, for the owner. */
export const ResetLink = z.object({ url: z.string(), expiresAt: Instant });
export type ResetLink = z.infer<typeof ResetLink>;

/** `POST /api/reset` sets the password and signs in. */
export const Reset = z.object({ token: Token, password: NewPassword });

/**
 * `POST /api/links/inspect` says what a link is for without using it up, or refuses with a `link-*` code. To a member
 * of its game, the refusal of an invitation has the `gameId` in its `params`.
 */
export const InspectLink = z.object({ token: Token });
export const LinkInfo = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("setup") }),
  z.object({ kind: z.literal("reset"), accountName: z.string() }),
  /** `characters` are the names of those that come with it. */
  z.object({
    kind: z.literal("invitation"),
    gameName: z.string(),
    gmName: z.string(),
    characters: z.array(z.string()),
    reader: ToRead,
  }),
]);
export type LinkInfo = z.infer<typeof LinkInfo>;

/** `POST /api/join`, with a new account, or with null as the one signed in. It answers with `Created`. */
export const Join = z.object({
  token: Token,
  account: z.object({ name: AccountName, password: NewPassword }).nullable(),
});

/** `POST /api/games`. It answers with `Created`. */
export const CreateGame = z.object({ settings: Settings, clock: Clock.default(0) });
export const Created = z.object({ gameId: Id });
export type Created = z.infer<typeof Created>;

export const Invitation = z.object({
  id: Id,
  /** The GM's reminder of whom it is for. */
  label: z.string(),
  createdAt: Instant,
  expiresAt: Instant,
  status: z.enum(["open", "used", "revoked", "expired"]),
  usedBy: z.string().nullable(),
  reader: ToRead,
});
export type Invitation = z.infer<typeof Invitation>;

/** `GET /api/games/:gameId/invitations`; `DELETE …/invitations/:invitationId` revokes one and answers with it. */
export const Invitations = z.object({ invitations: z.array(Invitation) });
export type Invitations = z.infer<typeof Invitations>;

/** `POST /api/games/:gameId/invitations`. Only its hash is stored, so the link is shown this once. */
export const Invite = z.object({
  label: optionalText(LIMITS.name).default(""),
  /** A seat whose member is gone, with its characters and all that it could read. */
  memberId: Id.nullable().default(null),
  /** Or a character whose player is gone, with or without its old whispers. */
  character: z.object({ id: Id, whispers: z.boolean() }).nullable().default(null),
  /** A new seat for a reader. An old seat keeps its own role. */
  reader: ToRead,
});
export type Invite = z.infer<typeof Invite>;
export const Invited = z.object({ invitation: Invitation, url: z.string() });
export type Invited = z.infer<typeof Invited>;

/** `GET /api/games/:gameId`. `unread` is by scene, the log among them, and leaves out those with none. */
export const Game = z.object({ view: GameView, unread: z.record(Id, z.number()) });
export type Game = z.infer<typeof Game>;

/** `GET /api/games/:gameId/unread`. */
export const UnreadCounts = Game.pick({ unread: true });
export type UnreadCounts = z.infer<typeof UnreadCounts>;

export const HomeGame = Game.extend({
  /** The latest post that the viewer may read. */
  latest: Excerpt.exactOptional(),
  /** Their last visit was some days ago. */
  longAway: z.boolean().exactOptional(),
});
export type HomeGame = z.infer<typeof HomeGame>;

/**
 * `GET /api/home`: my games, and how many failed to load. A view has only the characters' public parts, no NPCs but
 * companions, no scene that is over unless it has something unread or undecided, and no recaps, stash or GM's plans.
 * Scenes that are over are counted in `unread` only until its sum reaches the limit for one scene.
 */
export const Home = z.object({
  games: z.array(HomeGame),
  unreadable: z.number().optional(),
  /** Everyone is told that the site is full, and its owner that it nearly is. */
  storage: z.enum(["full", "nearly-full"]).optional(),
});
export type Home = z.infer<typeof Home>;

/**
 * A command's answer. `id` is of what it made, if anything. A repeat acts no more: it has the first `id`, and in
 * `update.changed` the entries that the first wrote, as they now stand.
 */
export const Done = z.object({ id: Id.nullable(), update: Update });
export type Done = z.infer<typeof Done>;

/**
 * `GET /api/games/:gameId/scenes/:sceneId/entries`, with at most one cursor. With none, the page holds the first unread
 * entry, or else (and always with `latest`) the latest. `…/pinned` answers with `Entries`.
 */
export const PageQuery = z.object({
  before: Id.optional(),
  after: Id.optional(),
  around: Id.optional(),
  latest: z.stringbool().optional(),
});
export const Entries = z.object({ entries: z.array(EntryView) });
export type Entries = z.infer<typeof Entries>;
export const Page = Entries.extend({ older: z.boolean(), newer: z.boolean(), firstUnreadId: Id.nullable() });
export type Page = z.infer<typeof Page>;

/** `POST /api/games/:gameId/scenes/:sceneId/read`: all from `fromId`, or else the scene's start, to `entryId` has been seen. */
export const MarkRead = z.object({ fromId: Id.optional(), entryId: Id });
export type MarkRead = z.infer<typeof MarkRead>;
export const Unread = z.object({ unread: z.number() });
export type Unread = z.infer<typeof Unread>;

/**
 * `GET /api/games/:gameId/entries/:entryId` answers with an `EntryView`, and `…/history` with a post's earlier texts,
 * newest first, for whoever holds its voice and the GM.
 */
export const History = z.object({
  versions: z.array(
    z.object({
      at: Instant,
      document: Document,
      note: z.string(),
      speaker: z
        .string()
        .exactOptional()
        .describe("Who spoke it, if the next version has another speaker. Empty for the narrator."),
    }),
  ),
});
export type History = z.infer<typeof History>;

/**
 * `GET /api/games/:gameId/stream` sends these as server-sent events: the whole game first, on every connection, then an
 * update for each command that changed anything for this viewer. `key` is the request's, for its sender only.
 */
export const StreamMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("game"), game: Game }),
  z.object({ type: z.literal("update"), update: CompactUpdate, key: z.string().nullable() }),
]);
export type StreamMessage = z.infer<typeof StreamMessage>;
